// Every sheet of art: its name, its grid and the size of a cell in pixels. `[T; N]` is a row of N
// cells, and `[[T; N]; M]` is M such rows. The crate and its build script both include this file.

sheets! {
    // The balloon.

    /// The mail balloon in six patterns: five sizes from Low to High, each leaning left, upright and
    /// leaning right. The basket's foot is in the middle, two rows above the cell's own.
    pub CLOSE_BALLOON: [[[Image; 3]; 5]; 6] = 48 x 68;
    /// The same over the whole map.
    pub BALLOON: [[[Image; 3]; 5]; 6] = 32 x 36;
    /// The flaring burner, drawn over a [`CLOSE_BALLOON`] of any size.
    pub CLOSE_FLAME: [Image; 3] = 48 x 68;
    /// The same for a [`BALLOON`].
    pub FLAME: [Image; 3] = 32 x 36;
    /// Air that leaves the crown.
    pub VENT: [Image; 3] = 32 x 14;
    /// The shadow that marks the balloon's tile.
    pub CLOSE_SHADOW: Image = 32 x 22;
    /// The same over the whole map.
    pub SHADOW: Image = 18 x 12;
    /// A white L, M and H, for the chart's balloon to wear.
    pub HEIGHT: [Image; 3] = 8 x 8;
    /// The balloon on the chart, and the marker that flies the plan.
    pub CHART_BALLOON: [Image; 2] = 24 x 24;
    /// Marks the balloon on the panel's small map.
    pub SMALL_MAP_BALLOON: Image = 11 x 14;
    /// The ghost of another flight, with its hem one way and the other.
    pub CLOSE_GHOST: [Image; 2] = 34 x 50;
    /// The same over the whole map, and on the chart.
    pub GHOST: [Image; 2] = 20 x 27;
    /// Marks it on the panel's small map.
    pub SMALL_MAP_GHOST: Image = 9 x 9;
    /// Stencil: stands for it beside a name or a figure.
    pub GHOST_SIGN: Image = 11 x 13;
    /// Marks the balloon on the ring.
    pub BALLOON_PIN: Image = 19 x 19;
    /// The airship that tows the balloon west, with its propeller turning.
    pub TUG: [Image; 2] = 32 x 20;
    /// The airship that tows the balloon east, with its propeller turning.
    pub TUG_EAST: [Image; 2] = 32 x 20;
    /// Clouds that pass at High.
    pub CLOUD: [Image; 3] = 64 x 26;
    /// A bird that passes at Low, beating its wings.
    pub BIRD: [Image; 3] = 13 x 9;
    /// Dust that spreads from a landing.
    pub PUFF: [Image; 4] = 32 x 16;
    /// A glint that swells and bursts.
    pub SPARKLE: [Image; 4] = 16 x 16;

    // Trails and the plan.

    /// A step of the chosen trail, by direction.
    pub TRAIL_BEAD: [Image; 4] = 19 x 19;
    /// A dot of another height's way.
    pub TRAIL_DOT: Image = 5 x 5;
    /// The arrowhead of the chosen trail, by direction.
    pub ROUTE_HEAD: [Image; 4] = 20 x 20;
    /// The end of another height's way, by layer and direction.
    pub TRAIL_TAG: [[Image; 4]; 3] = 27 x 27;
    /// Rings the town at which the chosen trail or the plan lands, and one at which another would.
    pub CLOSE_RING: [Image; 2] = 64 x 52;
    /// The same over the whole map.
    pub RING: [Image; 2] = 32 x 32;
    /// Where a route leaves the map.
    pub TRAIL_LEAVE: Image = 18 x 18;
    /// Where a route runs dry.
    pub TRAIL_DRY: Image = 20 x 20;
    /// Where a route passes a place from which a packet would hit.
    pub TRAIL_DROP: Image = 21 x 21;
    /// Where the plan changes height, by layer.
    pub PLAN_TURN: [Image; 3] = 18 x 18;
    /// Where the plan ends.
    pub PLAN_END: Image = 16 x 16;

    // Towns and mail.

    /// Towns on the chart and in exports. [`town_image`](crate::terrain::town_image) picks one.
    pub TOWN: [Image; 3] = 16 x 16;
    /// The home town on the chart and in exports.
    pub HOME: Image = 16 x 16;
    /// [`TOWN`] and then [`HOME`], as large as they stand in a flight over the whole map.
    pub TOWN_LARGE: [Image; 4] = 24 x 24;
    /// Three towns close up in each [`Architecture`](crate::terrain::Architecture). The middle of
    /// the tile is at (24, 34).
    pub VILLAGE: [[Image; 3]; 6] = 48 x 52;
    /// The home town, close up.
    pub VILLAGE_HOME: Image = 48 x 52;
    /// Points out of view to a town, one with a letter to give, a packet and an outpost, by the side
    /// of that on which it stands.
    pub POINTER: [[Image; 4]; 4] = 27 x 27;
    /// Marks a town that a letter is bound for, by the side of the town that it stands on.
    pub MAIL_PIN: [Image; 4] = 29 x 21;
    /// Marks home at the end of the voyage, by the side of the town that it stands on.
    pub HOME_PIN: [Image; 4] = 29 x 21;
    /// Marks a town that still has a letter to give.
    pub POST: Image = 15 x 11;
    /// A letter being handed over.
    pub ENVELOPE: Image = 19 x 14;
    /// A letter on the postcard that offers a parcel in its place.
    pub LETTER_LARGE: Image = 40 x 40;
    /// A parcel that a story has named. Its label takes a [`PARCEL`].
    pub CRATE: Image = 40 x 40;
    /// A framed portrait of each of those who get the mail.
    pub FACE: [Image; 16] = 48 x 48;

    // Parcels, in the order of their kinds.

    /// A parcel being handed over. It also serves as a stencil.
    pub PARCEL: [Image; ParcelKind::ALL.len()] = 15 x 15;
    /// A parcel on the postcard that offers it.
    pub PARCEL_LARGE: [Image; ParcelKind::ALL.len()] = 40 x 40;
    /// Marks the town that a parcel is bound for, by the side of the town that it stands on.
    pub PARCEL_PIN: [[Image; 4]; ParcelKind::ALL.len()] = 27 x 27;
    /// Where a route would spoil a parcel.
    pub PARCEL_SPOILED: [Image; ParcelKind::ALL.len()] = 29 x 29;

    // Outposts and airdrops.

    /// The lighthouse, the ship and the hut, each waiting, passed over, served and cheering.
    pub OUTPOST: [[Image; 4]; 3] = 32 x 32;
    /// What an outpost stands on, on the chart.
    pub CHART_DISC: Image = 22 x 22;
    /// Stencil: the lighthouse, the ship and the hut on the chart.
    pub OUTPOST_SMALL: [Image; 3] = 13 x 13;
    /// Where a packet would come down: a miss, near, and two frames of a hit.
    pub DROP_MARK: [Image; 4] = 29 x 29;
    /// A tile that a packet would pass on its way down.
    pub DROP_DOT: Image = 7 x 7;
    /// A canopy in four sizes from the largest, each swinging from right to left. The packet's foot
    /// is at (16, 30).
    pub PARACHUTE: [[Image; 5]; 4] = 33 x 32;
    /// A packet tumbles, and its canopy streams out and fills. Its foot is at (16, 30).
    pub PARACHUTE_OPENING: [Image; 7] = 33 x 32;
    /// Three frames of a canopy that sinks on land at (16, 30), and four of a splash there.
    pub PARACHUTE_DOWN: [Image; 7] = 33 x 32;
    /// A packet's shadow, from afar and from near.
    pub PACKET_SHADOW: [Image; 2] = 11 x 6;
    /// The digits and a plus, for the points that rise from an outpost. Each covers the right rim
    /// of the one before.
    pub POINTS: [Image; 11] = 11 x 15;

    // The Round.

    /// The front's edge in four frames, which repeats downwards. It has come three quarters of the
    /// way across the cell.
    pub FRONT: [Image; 4] = 32 x 48;
    /// The same in the close view.
    pub CLOSE_FRONT: [Image; 4] = 64 x 96;
    /// What lies behind that edge, in the same frames.
    pub FRONT_BODY: [Image; 4] = 32 x 48;
    /// The same in the close view.
    pub CLOSE_FRONT_BODY: [Image; 4] = 64 x 96;
    /// Where the front will be, which is at column 3. It repeats downwards.
    pub FRONT_LINE: Image = 12 x 16;
    /// Stencil: the front.
    pub FRONT_SIGN: Image = 17 x 17;
    /// Where the front would catch a route.
    pub TRAIL_CAUGHT: Image = 25 x 25;
    /// Stencil: a workshop, double postage and a gentler front.
    pub PERK: [Image; 3] = 17 x 17;
    /// The same, for white paper.
    pub PERK_LARGE: [Image; 3] = 40 x 40;
    /// Stencil: the place for a black mark, and one.
    pub BLACK_MARK: [Image; 2] = 13 x 13;
    /// A black mark, and the seal of a contract that is met.
    pub BLACK_MARK_LARGE: [Image; 2] = 48 x 48;
    /// Stencil: a contract that is met.
    pub TICK: Image = 13 x 13;
    /// Stencil: the purse.
    pub PURSE: Image = 13 x 13;
    /// Stencil: each fitting.
    pub FITTING: [Image; Fitting::ALL.len()] = 17 x 17;
    /// Each on the workshop's shelf.
    pub FITTING_LARGE: [Image; Fitting::ALL.len()] = 48 x 48;
    /// Each on a [`CLOSE_BALLOON`] of any size, whose corner is at (12, 8).
    pub CLOSE_FITTING: [Image; Fitting::ALL.len()] = 72 x 80;
    /// Each on an [`ENVELOPE_LARGE`], whose corner is at (32, 12).
    pub TITLE_FITTING: [Image; Fitting::ALL.len()] = 156 x 164;
    /// The [`TITLE_BALLOON`] in each pattern.
    pub ENVELOPE_LARGE: [Image; 6] = 92 x 132;
    /// The badge of each licence, for white paper.
    pub LICENCE: [Image; 6] = 48 x 56;
    /// The result's picture for a round that is won, and for one that is lost.
    pub AWARD_ROUND: [Image; 2] = 124 x 100;
    /// A letter that tumbles in the wind.
    pub LOOSE_LETTER: [Image; 4] = 18 x 14;
    /// A workshop. The balloon stands at (30, 34), and its wares hang to the right.
    pub WORKSHOP: Frame = 400 x 240;
    /// The end of a lost round. Its bottom 36 rows are black, for a caption in white.
    pub LOST: Frame = 400 x 240;

    // The panel.

    /// The sky from High to the ground, in which the lever's balloon hangs.
    pub PANEL_SKY: Image = 23 x 96;
    /// That balloon at rest, burning and venting.
    pub LEVER_BALLOON: [Image; 3] = 23 x 32;
    /// Stencil: what keeps the balloon from a band. High ground comes first, and then each weather.
    pub BAND_SIGN: [Image; Weather::ALL.len()] = 17 x 17;
    /// Stencil: a wind, by direction.
    pub ARROW_BIG: [Image; 4] = 17 x 17;
    /// Stencil: a house.
    pub ICON_HOME: Image = 13 x 13;
    /// Stencil: a Playdate with its crank out.
    pub CRANK: Image = 24 x 14;
    /// Stencil: a packet.
    pub PACKET: Image = 11 x 12;
    /// Stencil: the cross beside a parcel that is about to spoil.
    pub CROSS: Image = 15 x 15;

    // The ground in flight. Each sheet has a twin for the close view.

    /// The shore round the corner where four tiles meet, in column NW + 4 NE of row SW + 4 SE. A
    /// tile is 0 for sea, 1 for fresh water, 2 for lean land and 3 for plump land.
    pub(crate) COAST: [[Image; 16]; 16] = 16 x 16;
    /// It has four frames of surf, one below another.
    pub(crate) CLOSE_COAST: [[[Image; 16]; 16]; 4] = 32 x 32;
    /// For each kind of tile, eight variants, and two thinner ones for tiles beside a town.
    pub(crate) SCENERY: [[Image; 10]; Tile::ALL.len()] = 16 x 16;
    /// The middle of the tile is at (24, 30).
    pub(crate) CLOSE_SCENERY: [[Image; 10]; Tile::ALL.len()] = 48 x 48;
    /// Two waves, in four frames each.
    pub(crate) WAVES: [[Image; 4]; 2] = 16 x 16;
    pub(crate) CLOSE_WAVES: [[Image; 4]; 2] = 32 x 32;
    /// A river's ripple, by direction, in four frames each.
    pub(crate) CURRENT: [[Image; 4]; 4] = 16 x 16;
    pub(crate) CLOSE_CURRENT: [[Image; 4]; 4] = 32 x 32;
    /// A volcano in four frames, which stands as scenery does.
    pub(crate) LAVA: [Image; 4] = 16 x 16;
    pub(crate) CLOSE_LAVA: [Image; 4] = 48 x 48;

    // The air in flight.

    /// A gust that blows each way, in eight frames.
    pub(crate) STREAK: [[Image; 8]; 4] = 24 x 24;
    pub(crate) CLOSE_STREAK: [[Image; 8]; 4] = 48 x 48;
    /// Cloud round the corner where four tiles meet, in column NW + 2 NE + 4 SW + 8 SE, where a
    /// storm is 1. The rows alternate as a chessboard's squares do.
    pub(crate) STORM: [[Image; 16]; 2] = 16 x 16;
    pub(crate) CLOSE_STORM: [[Image; 16]; 2] = 32 x 32;
    /// What falls from a storm's southern edge, in four frames.
    pub(crate) RAIN: [Image; 4] = 16 x 16;
    pub(crate) CLOSE_RAIN: [Image; 4] = 32 x 32;
    pub(crate) LIGHTNING: Image = 16 x 16;
    pub(crate) CLOSE_LIGHTNING: Image = 32 x 32;
    /// Rising heat, in four frames.
    pub(crate) THERMAL: [Image; 4] = 16 x 16;
    pub(crate) CLOSE_THERMAL: [Image; 4] = 32 x 32;

    // Arrivals, seen from the side.

    /// Day, dusk and night.
    pub SKY: [Image; 3] = 320 x 176;
    /// Clouds that drift across those.
    pub SKY_CLOUD: [Image; 3] = 96 x 32;
    /// The distance in each [`Landscape`](crate::terrain::Landscape). It repeats sideways.
    pub HORIZON: [Image; 9] = 320 x 88;
    /// The near ground of the first six landscapes. It repeats sideways.
    pub FOREGROUND: [Image; 6] = 320 x 88;
    /// Five houses, two landmarks and a tree in each [`Architecture`](crate::terrain::Architecture).
    pub BUILDING: [[Image; 8]; 6] = 64 x 112;
    /// What anyone would know each of the Earth's great cities by.
    pub LANDMARK: [Image; 14] = 144 x 116;
    /// The left and the right curtain of the theatre in which a story is told.
    pub CURTAIN: [Image; 2] = 48 x 160;
    /// What hangs over those.
    pub PELMET: Image = 400 x 16;
    /// Six people, in the two frames of a wave.
    pub TOWNSFOLK: [[Image; 6]; 2] = 18 x 28;

    // The chart.

    /// Water that keeps to the tiles, round the corner where four meet. The cells are numbered
    /// NW + 2 NE + 4 SW + 8 SE, where land is 1.
    pub(crate) BARE_COAST: [[Image; 4]; 4] = 16 x 16;
    /// A tile that has no Low wind.
    pub(crate) CHART_PEAK: Image = 16 x 16;
    /// A wind's line, thin and bold. A column's number has a bit for each side that it reaches.
    pub(crate) WIND_LINE: [[Image; 16]; 2] = 16 x 16;
    /// Stencil: the way that a line clears through weather, numbered likewise.
    pub(crate) WIND_LANE: [Image; 16] = 16 x 16;
    /// The head of a line that is too short for a dash, by direction.
    pub(crate) WIND_LINE_END: [Image; 4] = 16 x 16;
    /// Stencil: a headed dash that crosses a tile in eight frames. The rows are thin and then bold;
    /// within those, by the direction in which it enters; and within those, going straight, right
    /// and left.
    pub(crate) DASH: [[Image; 8]; 24] = 32 x 32;
    /// High ground on a puzzle's small map.
    pub(crate) THUMBNAIL_PEAK: Image = 4 x 4;

    // The ground in exported pictures of winds.

    /// High ground, with its middle left clear for an arrow.
    pub(crate) BARE_HIGH_GROUND: Image = 16 x 16;
    /// Stencil: a tile's wind, by direction.
    pub CHART_ARROW: [Image; 4] = 16 x 16;

    // Weather, in the order of its kinds. Clear sky, which comes first, has no picture.

    /// Weather on the chart: what lies under a wind's line, the tile with no line, and what lies over
    /// either.
    pub(crate) CHART_WEATHER: [[Image; 3]; Weather::ALL.len() - 1] = 16 x 16;
    /// Frames a tile of weather in exports, and leaves its middle clear for an arrow.
    pub(crate) WEATHER_MARK: [Image; Weather::ALL.len() - 1] = 16 x 16;
    /// Weather on a puzzle's small map.
    pub(crate) THUMBNAIL_WEATHER: [Image; Weather::ALL.len() - 1] = 4 x 4;

    // Whole screens.

    /// The title, with its lettering. A menu may cover x 236..392, y 84..232.
    pub TITLE: Frame = 400 x 240;
    /// Home in celebration. Its bottom 36 rows are black, for a caption in white.
    pub HOMECOMING: Frame = 400 x 240;
    /// Home after the deadline, in the rain.
    pub HOMECOMING_LATE: Frame = 400 x 240;
    /// A white page between a night sky and the sea.
    pub MENU: Frame = 400 x 240;
    /// Stars, which keep clear of a ring of maps and of the pause picture's words.
    pub NIGHT: Frame = 400 x 240;
    /// A coast by moonlight, behind a dialog.
    pub HARBOUR: Frame = 400 x 240;
    /// An open book. Its pages are x 16..192 and 208..384, y 40..204.
    pub LOGBOOK: Frame = 400 x 240;
    /// A trunk, whose lock takes a world code. Its plaque is x 66..334, y 54..82.
    pub TRUNK: Frame = 400 x 240;
    /// A chart, behind the Atlas's seed. Its plaque is x 66..334, y 54..82.
    pub SEA_CHART: Frame = 400 x 240;

    // The menus.

    /// The large balloon of the title and the homecoming. Move it by even steps, as it is dithered.
    pub TITLE_BALLOON: Image = 92 x 132;
    /// Views for the built-in scenarios.
    pub VOYAGE_BUILT_IN: [Image; 7] = 200 x 112;
    /// A view of the example, and one for any other file.
    pub VOYAGE_FILE: [Image; 2] = 200 x 112;
    /// The cover of the game's story, and one for any other pack.
    pub VOYAGE_STORY: [Image; 2] = 200 x 112;
    /// The launcher's card for a game of its own, whose name is written on it.
    pub PACK_CARD: Image = 350 x 155;
    /// A packet on its way down, which makes an expedition of any view.
    pub VOYAGE_PARACHUTE: Image = 28 x 40;
    /// The perforated edge that makes a postage stamp of a voyage's view.
    pub MOUNT_WIDE: Image = 220 x 132;
    /// A luggage label, plain and chosen. Its string ends at its left edge.
    pub LABEL: [Image; 2] = 160 x 29;
    /// A wheel of the dial.
    pub WHEEL: Image = 26 x 44;
    /// The wheel under the cursor, which shows five symbols, the middle one on black.
    pub WHEEL_TURNING: Image = 32 x 120;
    /// The globe's ice caps, shading and rim, which do not turn.
    pub(crate) GLOBE: Image = 152 x 152;
    /// A blank ticket, with a stripe below its heading and a stub.
    pub TICKET: Image = 152 x 206;
    /// The options' pictures: an hourglass, a compass, a winch, a post horn, a stopwatch, a harp
    /// and a telescope.
    pub OPTION: [Image; 7] = 96 x 112;
    /// Stencil: a sign for each [`OPTION`].
    pub OPTION_ICON: [Image; 7] = 20 x 20;
    /// The perforated edge that makes a postage stamp of an option's picture.
    pub MOUNT_TALL: Image = 116 x 132;
    /// A cancelled stamp for a dialog: a balloon for a question, and a storm for trouble.
    pub FRANKING: [Image; 2] = 84 x 44;

    // Prizes and records.

    /// Bronze, silver, gold and the winged cup.
    pub MEDAL: [Image; Medal::ALL.len()] = 48 x 56;
    /// Bronze, silver, gold and the cup, for lists.
    pub MEDAL_SMALL: [Image; Medal::ALL.len()] = 16 x 16;
    /// Stands in the logbook for the medal of a voyage that was late.
    pub UMBRELLA: Image = 48 x 56;
    /// The perforated edge that makes a postage stamp of a medal.
    pub MOUNT_MEDAL: Image = 68 x 76;
    /// The result's picture for bronze, silver, gold and the cup.
    pub AWARD: [Image; Medal::ALL.len()] = 124 x 100;
    /// The result's picture for a voyage that was late: a long wait in the rain.
    pub AWARD_LATE: Image = 124 x 100;
    /// A puzzle's star, empty and full.
    pub STAR: [Image; 2] = 15 x 15;
    /// Stencil: a star on the calendar, unearned and earned.
    pub STAR_SMALL: [Image; 2] = 9 x 9;
    /// A peak for each grade of endless puzzle.
    pub GRADE: [Image; 7] = 44 x 60;
    /// A star on the card of a solved puzzle, empty and full.
    pub STAR_LARGE: [Image; 2] = 31 x 31;
    /// A postmark, with room for a date round (83, 33).
    pub POSTMARK: Image = 116 x 66;
    /// A quill in its ink, for the empty logbook.
    pub QUILL: Image = 160 x 150;
    /// Each stamp's picture, with a row for each page of the album.
    pub VIGNETTE: [[Vignette; 12]; 5] = 32 x 32;
    /// For other programs' lists of achievements: the game's icon, and a stamp not yet earned.
    pub TROPHY: [Vignette; 2] = 32 x 32;
    /// The corners that wait for a stamp, and the perforated edge round a vignette.
    pub ALBUM_MOUNT: [Image; 2] = 44 x 44;
    /// The perforated edge round a vignette at twice its size.
    pub ALBUM_MOUNT_LARGE: Image = 82 x 82;
    /// A tear-off calendar. Its leaf is 92 pixels wide, and black down to row 33.
    pub CALENDAR: Image = 96 x 108;
    /// The calendar's figures, from 0.
    pub CALENDAR_FIGURE: [Image; 10] = 32 x 42;
}
