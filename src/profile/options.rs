//! The one table of options, which the options screen, the defaults and the saves all read.

use gfx::{Image, art};

/// One option's row of the table.
pub struct OptionRow {
    /// What saves know it by. It never changes, and is never given to another option.
    pub number: u8,
    pub name: &'static str,
    /// What it is called when off, and when on.
    pub values: [&'static str; 2],
    pub explanation: &'static str,
    pub picture: &'static Image,
    pub icon: &'static Image,
    /// Its field of [`Options`].
    pub switch: fn(&mut Options) -> &mut bool,
}

macro_rules! options {
    ($($field:ident = $default:literal { explanation: $words:literal, $($row:tt)* })*) => {
        /// The choices on the options screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Options {
            $(#[doc = $words] pub $field: bool,)*
        }

        impl Options {
            /// A new player's choices.
            pub const DEFAULT: Self = Self { $($field: $default),* };
        }

        /// Every option, in the order of the screen.
        pub const OPTION_ROWS: &[OptionRow] =
            &[$(OptionRow { explanation: $words, switch: |all| &mut all.$field, $($row)* }),*];
    };
}

options! {
    relaxed = false {
        explanation: "A relaxed voyage has no deadline, and a plan flies itself. It starts with your next.",
        number: 0,
        name: "Pace",
        values: ["Deadline", "Relaxed"],
        picture: &art::OPTION[0],
        icon: &art::OPTION_ICON[0],
    }
    old_hand = false {
        explanation: "No trail, gusts or wind chart. Winds show on the panel alone.",
        number: 1,
        name: "Old hand",
        values: ["Off", "On"],
        picture: &art::OPTION[1],
        icon: &art::OPTION_ICON[1],
    }
    whole_map = false {
        explanation: "Fly close to the land, or see the whole map.",
        number: 6,
        name: "View",
        values: ["Close", "Whole map"],
        picture: &art::OPTION[6],
        icon: &art::OPTION_ICON[6],
    }
    reverse_crank = false {
        explanation: "The way to turn the crank to go up.",
        number: 2,
        name: "Crank to climb",
        values: ["Forwards", "Backwards"],
        picture: &art::OPTION[2],
        icon: &art::OPTION_ICON[2],
    }
    music = true {
        explanation: "Quiet tunes in flight, to suit the country below. Sound must be on too.",
        number: 5,
        name: "Music",
        values: ["Off", "On"],
        picture: &art::OPTION[5],
        icon: &art::OPTION_ICON[5],
    }
    sound = true {
        explanation: "All that you can hear, you can also see.",
        number: 3,
        name: "Sound",
        values: ["Off", "On"],
        picture: &art::OPTION[3],
        icon: &art::OPTION_ICON[3],
    }
    frame_times = false {
        explanation: "Shows the mean and the worst time that a frame took in the last second.",
        number: 4,
        name: "Frame times",
        values: ["Off", "On"],
        picture: &art::OPTION[4],
        icon: &art::OPTION_ICON[4],
    }
}

impl Options {
    /// Takes the `stored` value of each option that is still as it was `earlier`.
    pub(super) fn merge(&mut self, stored: Self, earlier: Self) {
        for row in OPTION_ROWS {
            if row.is_on(*self) == row.is_on(earlier) {
                *(row.switch)(self) = row.is_on(stored);
            }
        }
    }
}

impl OptionRow {
    pub fn is_on(&self, mut options: Options) -> bool {
        *(self.switch)(&mut options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_options_share_a_number() {
        for (place, row) in OPTION_ROWS.iter().enumerate() {
            assert!(OPTION_ROWS[..place].iter().all(|it| it.number != row.number), "{}", row.name);
        }
    }
}
