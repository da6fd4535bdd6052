//! Colours, and the pairs of them in which one-bit art is shown.

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

/// The colours that stand for black and white.
#[derive(Clone, Copy)]
pub struct Inks {
    /// What black becomes.
    pub black: Colour,
    /// What white becomes.
    pub white: Colour,
}

impl Colour {
    /// Pure black.
    pub const BLACK: Self = Self(0x00_0000);
    /// Pure white.
    pub const WHITE: Self = Self(0xff_ffff);

    /// Red, green and blue.
    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// The colour `share` of the way, from 0 to 1, towards `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to, share) = (self.channels(), other.channels(), share.clamp(0.0, 1.0));
        Self::from_channels(std::array::from_fn(|channel| {
            (f32::from(from[channel]) * (1.0 - share) + f32::from(to[channel]) * share + 0.5) as u8
        }))
    }

    /// The mean of some colours.
    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (mut sums, mut count) = ([0_u64; 3], 0);
        for colour in colours {
            for (sum, channel) in sums.iter_mut().zip(colour.channels()) {
                *sum += u64::from(channel);
            }
            count += 1;
        }
        Self::from_channels(sums.map(|sum| (sum / count.max(1)) as u8))
    }

    fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl Inks {
    /// The warm greys of the Playdate's screen in good light.
    pub const SCREEN: Self = Self { black: Colour(0x32_2f27), white: Colour(0xd7_d4cc) };
    /// Black and white as they are, for pictures that are compared by machine.
    pub const PLAIN: Self = Self { black: Colour::BLACK, white: Colour::WHITE };

    /// The colour of a one-bit pixel.
    pub fn colour(self, is_white: bool) -> Colour {
        if is_white { self.white } else { self.black }
    }
}
