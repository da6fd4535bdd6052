//! Places, directions and heights on a flight map.

/// Tiles from west to east on a flight map.
pub const MAP_WIDTH: usize = 20;
/// Tiles from north to south on a flight map.
pub const MAP_HEIGHT: usize = 15;

/// A tile's place on a flight map, from (0, 0) in the north-west. It is always on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    x: u8,
    y: u8,
}

impl Spot {
    /// The north-west corner.
    pub const ORIGIN: Self = Self { x: 0, y: 0 };

    /// The spot at (`x`, `y`), if that is on the map.
    pub const fn new(x: usize, y: usize) -> Option<Self> {
        if x < MAP_WIDTH && y < MAP_HEIGHT { Some(Self { x: x as u8, y: y as u8 }) } else { None }
    }

    /// Every spot, row by row from the north.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MAP_HEIGHT as u8).flat_map(|y| (0..MAP_WIDTH as u8).map(move |x| Self { x, y }))
    }

    /// The column.
    pub const fn x(self) -> usize {
        self.x as usize
    }

    /// The row.
    pub const fn y(self) -> usize {
        self.y as usize
    }

    /// The next spot in `direction`, unless that is off the map.
    #[inline(always)]
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (dx, dy) = direction.offset();
        Self::new(
            self.x().wrapping_add_signed(dx as isize),
            self.y().wrapping_add_signed(dy as isize),
        )
    }

    /// The tiles from here to `other`, going by the compass.
    pub const fn tiles_to(self, other: Self) -> usize {
        self.x().abs_diff(other.x()) + self.y().abs_diff(other.y())
    }
}

/// Where a balloon is within a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aloft {
    /// The tile below it.
    pub spot: Spot,
    /// Its height.
    pub layer: Layer,
}

impl Aloft {
    /// On the ground at `spot`, which counts as Low.
    pub const fn on_the_ground(spot: Spot) -> Self {
        Self { spot, layer: Layer::Low }
    }
}

/// A point of the compass. For a wind or a river, the way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up the screen.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

impl Direction {
    /// The four directions, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The change in x and y of one step this way.
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
        }
    }

    /// A quarter turn clockwise.
    pub const fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    pub const fn opposite(self) -> Self {
        self.right().right()
    }

    /// A quarter turn anticlockwise.
    pub const fn left(self) -> Self {
        self.opposite().right()
    }

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }
}

/// One of the three heights, each with its own wind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    /// Follows water.
    Low,
    /// Circles in gyres.
    Mid,
    /// Goes east.
    High,
}

impl Layer {
    /// The layers from the ground up.
    pub const ALL: [Self; 3] = [Self::Low, Self::Mid, Self::High];

    /// The layer above, or High itself.
    pub const fn up(self) -> Self {
        match self {
            Self::Low => Self::Mid,
            Self::Mid | Self::High => Self::High,
        }
    }

    /// The layer below, or Low itself.
    pub const fn down(self) -> Self {
        match self {
            Self::High => Self::Mid,
            Self::Mid | Self::Low => Self::Low,
        }
    }

    /// The layer reached by shifting at most once towards `setting`.
    pub fn towards(self, setting: Self) -> Self {
        setting.clamp(self.down(), self.up())
    }
}
