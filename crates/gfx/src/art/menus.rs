//! The pictures of the screens before and after a flight.

use crate::{Backdrop, Frame, Image, Point, point, table};

/// Bronze, silver and gold.
pub static MEDAL: [Image; 3] = table!("medal");
/// Bronze, silver and gold, for lists.
pub static MEDAL_SMALL: [Image; 3] = table!("medal-small");
/// The winged cup, for beating par. It stands where a [`MEDAL`] would.
pub static CUP: Image = table!("cup");
/// The same, for lists.
pub static CUP_SMALL: Image = table!("cup-small");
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
/// The same square after the deadline, in the rain.
pub static HOMECOMING_LATE: Backdrop = table!("homecoming-late");

/// A white page between a night sky and the sea.
pub static MENU: Backdrop = table!("menu");
/// Stars, which keep clear of a ring of maps and of the pause picture's words.
pub static NIGHT: Backdrop = table!("night");
/// A coast by moonlight, behind a dialog.
pub static HARBOUR: Backdrop = table!("harbour");
/// An open book. Its pages are x 16..192 and 208..384, y 40..204.
pub static LOGBOOK: Backdrop = table!("logbook");
/// A trunk, whose lock takes a world code. Its plaque is x 66..334, y 54..82.
pub static TRUNK: Backdrop = table!("trunk");
/// A chart, behind the Atlas's seed, with the same plaque.
pub static SEA_CHART: Backdrop = table!("sea-chart");

/// A view of each classic built-in scenario.
pub static VOYAGE_BUILT_IN: [Image; 4] = table!("voyage-built-in");
/// A view of an expedition.
pub static VOYAGE_EXPEDITION: Image = table!("voyage-expedition");
/// A packet on its way down, which makes an expedition of another view.
pub static VOYAGE_PARACHUTE: Image = table!("voyage-parachute");
/// A view of the example, and one for any other file.
pub static VOYAGE_FILE: [Image; 2] = table!("voyage-file");
/// An hourglass, a compass, a winch, a post horn and a stopwatch.
pub static OPTION: [Image; 5] = table!("option");
/// Stencil: a sign for each of those.
pub static OPTION_ICON: [Image; 5] = table!("option-icon");
/// A harp, to go with [`OPTION`].
pub static OPTION_MUSIC: Image = table!("option-music");
/// Stencil: its sign.
pub static OPTION_MUSIC_ICON: Image = table!("option-music-icon");
/// The perforated edge that makes a postage stamp of a voyage's view.
pub static MOUNT_WIDE: Image = table!("mount-wide");
/// The same for an option's picture.
pub static MOUNT_TALL: Image = table!("mount-tall");
/// The same for a medal.
pub static MOUNT_MEDAL: Image = table!("mount-medal");
/// A luggage label, plain and chosen. Its string ends at its left edge.
pub static LABEL: [Image; 2] = table!("label");
/// A postmark, with room for a date round (83, 33).
pub static POSTMARK: Image = table!("postmark");
/// A cancelled stamp for a dialog: a balloon for a question, and a storm for trouble.
pub static FRANKING: [Image; 2] = table!("franking");
/// Stands in the logbook for the medal of a voyage that was late.
pub static UMBRELLA: Image = table!("umbrella");
/// A quill in its ink, for the empty logbook.
pub static QUILL: Image = table!("quill");
/// A wheel of the dial.
pub static WHEEL: Image = table!("wheel");
/// The wheel under the cursor, which shows five symbols, the middle one on black.
pub static WHEEL_TURNING: Image = table!("wheel-turning");
/// A blank ticket, with a stripe below its heading and a stub.
pub static TICKET: Image = table!("ticket");
/// The result's picture: bronze, silver, gold, and a long wait in the rain.
pub static AWARD: [Image; 4] = table!("award");
/// The result's picture for beating par.
pub static AWARD_CUP: Image = table!("award-cup");
