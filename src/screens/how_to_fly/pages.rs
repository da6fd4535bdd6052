//! What each page says.

use gfx::{Canvas, Point, art};
use rules::{Direction, Layer, Medal, ParcelKind, Weather};

use super::pictures::*;
use crate::profile::Stamp;
use crate::ui;

/// A picture, drawn round a point, and what it means.
type Row = (fn(&mut Canvas, Point), &'static str);

// A row spells it out.
const _: () = assert!(rules::FLOAT_STEPS == 8);

/// Each page's heading and rows.
pub static PAGES: [(&str, [Row; 4]); 12] = [
    (
        "Ride the wind",
        [
            (
                heights,
                "You cannot steer. Crank, or press ↑↓, for a height. Your shadow marks your tile.",
            ),
            (
                |canvas, at| band(canvas, at, Layer::Low, Direction::South),
                "Low follows rivers and coasts. It is free, but cannot cross peaks.",
            ),
            (
                |canvas, at| band(canvas, at, Layer::Mid, Direction::West),
                "Mid goes round and round in gyres, and burns a little fuel.",
            ),
            (
                |canvas, at| band(canvas, at, Layer::High, Direction::East),
                "High blows east, and is the only way to the next map. It burns the most.",
            ),
        ],
    ),
    (
        "Read the trails",
        [
            (fork, "The bold trail is your way. Dots show where each other height would lead."),
            (
                rings,
                "A ring is a landing. Reach a town below High, and choose Low as you get there.",
            ),
            (
                |canvas, at| trail_to(canvas, at, &art::TRAIL_LEAVE),
                "Here a trail leaves for the next map. There is no way back.",
            ),
            (
                |canvas, at| trail_to(canvas, at, &art::TRAIL_DRY),
                "Here it runs dry. A tow takes you to a town, and costs days.",
            ),
        ],
    ),
    (
        "Carry the mail",
        [
            (
                |canvas, at| town(canvas, at, 0, &art::POST),
                "This town has a letter for you to carry. Land to collect it.",
            ),
            (
                |canvas, at| town(canvas, at, 1, &art::MAIL_PIN[1]),
                "A letter in your bag goes here. Land to deliver it, and score.",
            ),
            (
                |canvas, at| town(canvas, at, 3, &art::HOME_PIN[1]),
                "Home. Fly east all round the world, and land here before the last day is out.",
            ),
            (
                |canvas, at| canvas.image_centred(&art::MEDAL_SMALL[Medal::Gold as usize], at),
                "Home in time wins bronze. Letters and early days make it silver or gold.",
            ),
        ],
    ),
    (
        "Watch the panel",
        [
            (pointers, "These point to what is out of view. The small map shows it all."),
            (prospect, "The medal that you are on course for, if you go on as you have."),
            (
                |canvas, at| figures(canvas, at, ["Day 9/80", "Fly east→"]),
                "This map has had its share of your days. It is time to leave its mail.",
            ),
            (
                |canvas, at| figures(canvas, at, ["Fuel 64", "Letters 2"]),
                "The fuel left, which any town refills, and the letters in your bag.",
            ),
        ],
    ),
    (
        "Plan on the chart",
        [
            (
                chart,
                "Tap Ⓑ for the chart. It has the winds that you have felt, and all once you land.",
            ),
            (
                marker,
                "Crank, or press ←→, to wind the marker along. ↑↓ sets its height from there on.",
            ),
            (
                plan,
                "Change height at each letter of the plan. At the relaxed pace it does so itself.",
            ),
            (
                |canvas, at| canvas.image_centred(&art::CRANK, at),
                "This asks for the crank, but the buttons do as well. Hold Ⓐ to hurry.",
            ),
        ],
    ),
    (
        "Mind the weather",
        [
            (
                |canvas, at| weather(canvas, at, Weather::Storm),
                "A storm. On its tiles High counts as Mid, so it pushes you down.",
            ),
            (
                |canvas, at| weather(canvas, at, Weather::Thermal),
                "A thermal. On its tiles any height counts as High, and the step burns no fuel.",
            ),
            (
                charted_weather,
                "On the chart a storm is grey, and a thermal is a ring. Weather never moves.",
            ),
            (
                |canvas, at| ui::stars(canvas, &art::STAR, at, 3),
                "There are puzzles on all of this. Match par in one for three stars.",
            ),
        ],
    ),
    (
        "Go on expedition",
        [
            (
                offer,
                "A town may offer a parcel in place of its letter. Crank, or press ↑↓, to choose.",
            ),
            (
                |canvas, at| town(canvas, at, 1, &art::PARCEL_PIN[0][1]),
                "A parcel goes here. It pays more, but has a rule. The basket holds three.",
            ),
            (
                |canvas, at| trail_to(canvas, at, &art::PARCEL_SPOILED[0]),
                "Here a trail would break the rule. A spoiled parcel costs you points.",
            ),
            (
                |canvas, at| parcel(canvas, at, ParcelKind::Anvil),
                "An anvil doubles the fuel for a climb, and a tow leaves it behind.",
            ),
        ],
    ),
    (
        "Handle with care",
        [
            (
                |canvas, at| parcel(canvas, at, ParcelKind::Orchids),
                "Orchids freeze at High. Mind the thermals, which lift you there.",
            ),
            (
                |canvas, at| parcel(canvas, at, ParcelKind::Ice),
                "Ice melts. The panel counts the steps that it has left.",
            ),
            (
                |canvas, at| parcel(canvas, at, ParcelKind::Souffle),
                "A soufflé sinks if you land anywhere else first.",
            ),
            (
                |canvas, at| parcel(canvas, at, ParcelKind::Sugar),
                "Sugar is spoiled by spray. Never fly Low over water.",
            ),
        ],
    ),
    (
        "Drop a packet",
        [
            (
                outposts,
                "You have a packet for each outpost. A hit scores well, and the next tile a little.",
            ),
            (falling, "From Mid or High, press ← to let one go. It sinks a layer each step."),
            (floating, "Then it floats eight tiles on Low, so drop it upstream of the outpost."),
            (marks, "Let go at a disc on your trail. Corners mark where it will come down."),
        ],
    ),
    (
        "Beat par",
        [
            (
                |canvas, at| canvas.image_centred(&art::TUG[0], at),
                "An expedition's tow goes to the nearest town. It refuels, but delivers nothing.",
            ),
            (
                |canvas, at| figures(canvas, at, ["Par 700", "You 715"]),
                "Par flies the shortest way round, and takes only the parcels that suit it.",
            ),
            (
                |canvas, at| canvas.image_centred(&art::MEDAL_SMALL[Medal::Cup as usize], at),
                "Go out of your way for more. Beat par's score, in time, to win the cup.",
            ),
            (
                |canvas, at| ui::album_stamp(canvas, Stamp::ALL[0], at),
                "Each region has a stamp for your album, and so has many a feat.",
            ),
        ],
    ),
    (
        "Fly The Round",
        [
            (front, "The front comes from the west. A toothed line shows where it will be."),
            (
                |canvas, at| trail_to(canvas, at, &art::TRAIL_CAUGHT),
                "Here it would catch you, take your parcels and half your purse, and blow you on.",
            ),
            (
                |canvas, at| figures(canvas, at, ["Need 35", "Met"]),
                "Each map has a contract: postage that you must earn there before you leave.",
            ),
            (
                |canvas, at| signs(canvas, at, [1, 1, 0].map(|it| &art::BLACK_MARK[it])),
                "Short or caught is a black mark. Three end the round, or one on the last map.",
            ),
        ],
    ),
    (
        "Build a balloon",
        [
            (
                |canvas, at| signs(canvas, at, art::PERK.each_ref()),
                "Leave by the north or the south, for a workshop, double postage or a later front.",
            ),
            (
                |canvas, at| canvas.image_centred(&art::PERK_LARGE[0], at),
                "On a map with a workshop, land and press ←. Spending costs no score.",
            ),
            (
                |canvas, at| signs(canvas, at, [0, 2, 6].map(|it| &art::FITTING[it])),
                "Press → to stop time and use a fitting. On the chart, press ↑ past High.",
            ),
            (
                |canvas, at| ui::album_stamp(canvas, Stamp::FullCircle, at),
                "A win earns the next licence. The Round's stamps earn new envelopes.",
            ),
        ],
    ),
];
