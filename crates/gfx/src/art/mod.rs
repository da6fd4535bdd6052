//! The game's pictures. Each is made from the sheet of its name: `MAIL_PIN` from
//! `assets/art/mail-pin.png`.
//!
//! Whatever goes on the map has a halo, so that it reads on both sea and land. Directions run
//! north, east, south, west. A stencil is black on clear, for [`Canvas::stencil`](crate::Canvas).

use rules::{Fitting, Medal, ParcelKind, Tile, Weather};

use crate::{Frame, Image, Point, Vignette, point};

/// Where [`TITLE_BALLOON`] hangs over the title, as it does in the launcher's last picture.
pub const TITLE_BALLOON_AT: Point = point(18, 72);
/// Where [`TITLE_BALLOON`] comes to rest in the square of [`HOMECOMING`].
pub const HOMECOMING_BALLOON_AT: Point = point(154, 68);

/// Declares a static for each row. The build script reads the same rows, and writes the values.
macro_rules! sheets {
    ($($(#[$doc:meta])* $visibility:vis $name:ident: $cells:ty = $width:literal x $height:literal;)*) => {
        $($(#[$doc])* $visibility static $name: $cells =
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));)*
    };
}

include!("sheets.rs");
