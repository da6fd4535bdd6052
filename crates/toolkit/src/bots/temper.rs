//! Where a pilot makes for with a front behind it, and how near it lets that come.

use rules::{FullWorld, MAP_WIDTH, Perk, Voyage, Way};

use super::knowledge::Knowledge;
use super::lookahead::{Aim, LOW_FUEL};
use super::parcels;
use super::shopping;

/// A town that is at most so many columns east of the most westerly is as good to call at next.
const LEEWAY: usize = 4;
/// With a shorter lead than this, it leaves by whichever way it can.
const LEAD_TO_CHOOSE: u32 = 20;

/// How a pilot weighs postage against the front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Temper {
    /// It takes risks for the contract, and few once that is met.
    Steady,
    /// It goes for any postage that it expects to reach before the front does.
    Bold,
    /// It keeps two columns clear, and leaves once the contract is met.
    Cautious,
}

impl Temper {
    /// The steps by which it likes to keep ahead of the front.
    pub fn margin(self, world: &FullWorld, voyage: &Voyage) -> u32 {
        match self {
            Self::Steady if is_met(world, voyage) => 20,
            Self::Steady => 4,
            Self::Bold => 0,
            Self::Cautious => 2 * u32::from(world.licence.front().0),
        }
    }

    /// Fuel first, then a parcel that cannot wait, then the mail that the front will reach soonest.
    pub fn aim(self, knowledge: &Knowledge) -> Aim {
        let (world, voyage, towns) = (knowledge.world, knowledge.voyage, &knowledge.map().towns);
        let among = |set: u8| (0..towns.len()).filter(move |town| set & 1 << town != 0);
        let bits = |set: u8, town: usize| set | 1 << town;
        let in_time =
            among(u8::MAX).filter(|&it| knowledge.slack_at(towns[it].spot) >= 0).fold(0, bits);
        let with_mail = in_time & parcels::towns_with_mail(world, voyage);
        let is_done = with_mail == 0 && knowledge.outposts().next().is_none()
            || self == Self::Cautious && is_met(world, voyage);

        let to_edge = (MAP_WIDTH - voyage.balloon.place.aloft.spot.x()) as u16;
        let can_leave = is_done && voyage.balloon.fuel > 3 * to_edge;
        if voyage.balloon.fuel < LOW_FUEL && in_time != 0 && !can_leave {
            return Aim::Towns(in_time);
        }
        if is_done {
            return Aim::East(way(world, voyage));
        }
        parcels::aim(knowledge, 0).unwrap_or_else(|| {
            let column = |town: usize| towns[town].spot.x();
            let limit = among(with_mail).map(column).min().unwrap_or(MAP_WIDTH) + LEEWAY;
            let next = among(with_mail).filter(|&town| column(town) <= limit).fold(0, bits);
            let has_outpost = knowledge.outposts().any(|spot| spot.x() <= limit);
            if has_outpost { Aim::TownsOrOutposts(next) } else { Aim::Towns(next) }
        })
    }
}

/// Whether there is a contract here, and it needs no more.
fn is_met(world: &FullWorld, voyage: &Voyage) -> bool {
    let leg = voyage.balloon.place.leg;
    world.contract(leg) > 0 && voyage.ledger.needed(world, leg) == 0
}

/// The way to a workshop that has something for it, or else to a gentler front, or to double postage.
fn way(world: &FullWorld, voyage: &Voyage) -> Option<Way> {
    let legs = world.next_legs(voyage.balloon.place.leg);
    let liking = |&way: &Way| match world.maps[usize::from(legs[way as usize])].terms.perk {
        Some(Perk::Workshop(stock)) if shopping::best_buy(voyage, stock).is_some() => 3,
        Some(Perk::GentleFront) => 2,
        Some(Perk::DoublePostage) => 1,
        _ => 0,
    };
    let has_time = voyage.balloon.lead(world).is_none_or(|lead| lead >= LEAD_TO_CHOOSE);
    (legs[0] != legs[1] && has_time).then(|| Way::ALL.into_iter().max_by_key(liking)).flatten()
}
