//! What each fitting of the [list](crate::fitting_list) does. It has a file of its own, which gives its [`Row`].
//!
//! A fitting only ever adds a choice or points, so a map that is proved without any holds with all.

pub mod helm;
pub mod hooks;

use crate::fitting_list::list_fittings;
use crate::{Care, Fitting};
use helm::{Helm, Manoeuvre, StepEnd};

macro_rules! files {
    ($($number:literal $fitting:ident $file:ident)*) => {
        impl Fitting {
            const fn row(self) -> &'static Row {
                match self { $(Self::$fitting => &$file::ROW,)* }
            }
        }

        $(mod $file;)*
    };
}

list_fittings!(files);

/// All that there is to one fitting. Its file gives only what differs from [`Row::PLAIN`].
struct Row {
    name: &'static str,
    /// What the workshop says of it.
    about: &'static str,
    price: u16,
    /// How often it works on each map, if there is a limit.
    uses: Option<u8>,
    /// The move that it adds for each choice. A choice is a direction's number, or a town's.
    manoeuvre: Option<fn(Helm, usize) -> Option<Manoeuvre>>,
    /// Has its effect on a step that is not caught, and tells whether that used it.
    after_step: fn(&mut StepEnd) -> bool,
    /// The care that a parcel still needs.
    care: fn(Care) -> Care,
    /// The postage that it adds to a parcel that needs such care.
    parcel_postage: fn(Care) -> u32,
    /// Whether it doubles the postage for a delivery with this lead over the front.
    doubles: fn(u32) -> bool,
    /// Whether a packet that would come near is a hit.
    steers_packets: bool,
    /// Whether a map is charted as it is entered.
    charts_ahead: bool,
}

impl Row {
    const PLAIN: Self = Self {
        name: "",
        about: "",
        price: 0,
        uses: None,
        manoeuvre: None,
        after_step: |_| false,
        care: |care| care,
        parcel_postage: |_| 0,
        doubles: |_| false,
        steers_packets: false,
        charts_ahead: false,
    };
}

impl Fitting {
    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// What it does, in a sentence or two.
    pub const fn about(self) -> &'static str {
        self.row().about
    }

    /// What it costs, in postage.
    pub const fn price(self) -> u16 {
        self.row().price
    }

    /// Whether it adds a move.
    pub const fn adds_a_move(self) -> bool {
        self.row().manoeuvre.is_some()
    }
}
