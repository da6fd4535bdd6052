//! The pictures of the screens before and after a flight.

use crate::draw::{Frame, Image, Point, point, table};

/// Bronze, silver and gold.
pub static MEDAL: [Image; 3] = table!("medal");
/// Bronze, silver and gold, for lists.
pub static MEDAL_SMALL: [Image; 3] = table!("medal-small");
/// A postage stamp.
pub static STAMP: Image = table!("stamp");
/// The title, with its lettering. A menu may cover x 236..392, y 84..232.
pub static TITLE: Frame = table!("title");
/// The large balloon of the title and the homecoming. Move it by even steps, as it is dithered.
pub static TITLE_BALLOON: Image = table!("title-balloon");
/// Where [`TITLE_BALLOON`] hangs over the title, as it does in the launcher's last picture.
pub const TITLE_BALLOON_AT: Point = point(18, 72);
/// Home in celebration. Its bottom 36 rows are black, for a caption in white.
pub static HOMECOMING: Frame = table!("homecoming");
/// Where [`TITLE_BALLOON`] comes to rest in the square of [`HOMECOMING`].
pub const HOMECOMING_BALLOON_AT: Point = point(154, 68);
