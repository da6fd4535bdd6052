//! Colours, and the pairs of them in which one-bit art is shown.

/// A colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub(crate) u32);

/// The colours that stand for black and white.
#[derive(Clone, Copy)]
pub struct Inks {
    /// What black becomes.
    pub(crate) black: Colour,
    /// What white becomes.
    pub(crate) white: Colour,
}

impl Colour {
    /// Pure black.
    pub const BLACK: Self = Self(0x00_0000);
    /// Pure white.
    pub const WHITE: Self = Self(0xff_ffff);
    /// No colour at all, which only a PNG keeps.
    pub(crate) const TRANSPARENT: Self = Self(1 << 24);

    /// The colour that is written `0xRRGGBB`.
    pub const fn from_rgb(rgb: u32) -> Self {
        Self(rgb & Self::WHITE.0)
    }

    /// The colour as `0xRRGGBB`.
    pub const fn to_rgb(self) -> u32 {
        self.0 & Self::WHITE.0
    }

    /// Red, green and blue.
    #[inline(always)]
    pub(super) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` of the way, from 0 to 1, towards `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to, share) = (self.channels(), other.channels(), share.clamp(0.0, 1.0));
        let level = |at: usize| f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share;
        Self::from_levels([level(0), level(1), level(2)])
    }

    /// Red, green and blue from 0 to 255, for arithmetic.
    #[inline(always)]
    pub(crate) fn levels(self) -> [f32; 3] {
        let [red, green, blue] = self.channels();
        [red.into(), green.into(), blue.into()]
    }

    /// The colour nearest to those `levels`.
    #[inline(always)]
    pub(crate) fn from_levels([red, green, blue]: [f32; 3]) -> Self {
        Self::from_channels([(red + 0.5) as u8, (green + 0.5) as u8, (blue + 0.5) as u8])
    }

    /// The mean of some colours.
    pub(super) fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0_u64; 3], 0);
        for colour in colours {
            for (sum, channel) in sums.iter_mut().zip(colour.channels()) {
                *sum += u64::from(channel);
            }
            count += 1;
        }
        Self::from_channels(sums.map(|sum| (sum / count.max(1)) as u8))
    }

    #[inline(always)]
    fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl Inks {
    /// The warm greys of the Playdate's screen in good light.
    pub const SCREEN: Self = Self { black: Colour(0x32_2f27), white: Colour(0xd7_d4cc) };
    /// Black and white as they are, for pictures that are compared by machine.
    pub const PLAIN: Self = Self { black: Colour::BLACK, white: Colour::WHITE };

    /// Shows black and white as these colours.
    pub const fn new(black: Colour, white: Colour) -> Self {
        Self { black, white }
    }

    /// The colour that stands for black.
    pub const fn black(self) -> Colour {
        self.black
    }

    /// The colour that stands for white.
    pub const fn white(self) -> Colour {
        self.white
    }

    /// The colour of a one-bit pixel.
    pub(super) fn colour(self, is_white: bool) -> Colour {
        if is_white { self.white } else { self.black }
    }
}
