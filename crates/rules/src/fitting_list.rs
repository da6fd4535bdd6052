//! The list of fittings, of which a world holds only the numbers. `fitting/` says what each does.

/// Gives a macro each fitting's number, its variant and the name of its file.
macro_rules! list_fittings {
    ($reader:ident) => {
        $reader! {
            0 TackingSail tacking_sail
            1 Rudder rudder
            2 Pigeon pigeon
            3 Keel keel
            4 Pedals pedals
            5 Bellows bellows
            6 Grapnel grapnel
            7 RipValve rip_valve
            8 JetSail jet_sail
            9 IceBox ice_box
            10 Oilskin oilskin
            11 StormKite storm_kite
            12 DangerFlag danger_flag
            13 HailCannon hail_cannon
            14 Streamers streamers
            15 FrankingPress franking_press
            16 Spyglass spyglass
            17 Scales scales
        }
    };
}
pub(crate) use list_fittings;

macro_rules! variants {
    ($($number:literal $fitting:ident $file:ident)*) => {
        /// Something that a workshop sells. Saves hold its number, so that never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Fitting {
            $(#[doc = concat!("See `fitting/", stringify!($file), ".rs`.")] $fitting = $number,)*
        }

        impl Fitting {
            /// Every fitting, in the order of their numbers.
            pub const ALL: [Self; [$($number),*].len()] = [$(Self::$fitting),*];
        }
    };
}

list_fittings!(variants);
