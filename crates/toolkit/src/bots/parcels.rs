//! Which parcels a pilot takes, and where they then make it go.

use rules::{Care, Carried, FullWorld, Layer, MAP_WIDTH, Spot, Voyage};

use super::knowledge::Knowledge;
use super::lookahead::Aim;

/// How many steps a pilot will fall behind its schedule, to deliver a parcel.
const OVERTIME: i32 = 15;
/// The steps that it expects to take for each tile to an address.
const STEPS_A_TILE: i32 = 3;

/// When a pilot takes the parcel in place of the letter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Parcels {
    Never,
    Always,
    /// When it looks ahead and expects the parcel to arrive.
    Choosing,
}

impl Parcels {
    /// Whether to take the one on offer, with so many steps to `spare` for this map.
    pub fn wants(self, knowledge: &Knowledge, spare: i32) -> bool {
        let Some(offer) = knowledge.voyage.offer(knowledge.world) else {
            return false;
        };
        match self {
            Self::Never => false,
            Self::Always => true,
            Self::Choosing => looks_likely(knowledge, offer.carried, spare),
        }
    }
}

/// Looks at what lies between here and the address: the time, the other mail, the way and the water.
fn looks_likely(knowledge: &Knowledge, carried: Carried, spare: i32) -> bool {
    let (world, voyage) = (knowledge.world, knowledge.voyage);
    let (is_here, tiles) = (knowledge.is_due_here(carried), distance(knowledge, carried));
    let has_time = !is_here
        || spare + OVERTIME >= STEPS_A_TILE * tiles as i32
            && knowledge.slack_at(address(knowledge, carried)) >= tiles as i32;
    let can_go_straight = (is_here || can_leave_now(knowledge))
        && !voyage.balloon.basket.parcels().any(|it| is_urgent(knowledge, it));
    has_time
        && match knowledge.care(carried) {
            _ if is_urgent(knowledge, carried) => can_go_straight,
            // Only High is sure to go east.
            Care { forbidden_layer: Some(Layer::High), .. } => {
                address(knowledge, carried).x() < voyage.balloon.place.aloft.spot.x() + 5
            }
            Care { only_over_water: true, .. } => {
                is_here && is_inland(knowledge, address(knowledge, carried))
            }
            _ => STEPS_A_TILE * (tiles as i32) < world.tank.into(),
        }
}

/// Where a parcel that cannot wait must go, if one is aboard and is worth going for.
pub fn aim(knowledge: &Knowledge, spare: i32) -> Option<Aim> {
    let voyage = knowledge.voyage;
    let is_in_reach = |it: &Carried| {
        (!knowledge.care(*it).melts || distance(knowledge, *it) < it.steps_left().into())
            && (!knowledge.is_due_here(*it) || knowledge.slack_at(address(knowledge, *it)) >= 0)
    };
    let is_worth_it = |&it: &Carried| match knowledge.is_due_here(it) {
        true => spare >= -OVERTIME && (is_urgent(knowledge, it) || spare < 0),
        false => is_urgent(knowledge, it) && can_leave_now(knowledge),
    };
    let parcels = voyage.balloon.basket.parcels().filter(is_in_reach).filter(is_worth_it);
    let first = parcels.min_by_key(|&it| distance(knowledge, it))?;
    let here = first.to.town().filter(|_| knowledge.is_due_here(first));
    Some(here.map_or(Aim::East(None), |to| Aim::Towns(1 << to.town)))
}

/// A bit for each town of this map that has mail to give or receive.
pub fn towns_with_mail(world: &FullWorld, voyage: &Voyage) -> u8 {
    let place = voyage.balloon.place;
    voyage.mail.waiting_on(world, place.map_index(world)) | voyage.mail.bound_for(world, place.leg)
}

/// Whether flying on would give up at most one town's mail.
fn can_leave_now(knowledge: &Knowledge) -> bool {
    towns_with_mail(knowledge.world, knowledge.voyage).count_ones() <= 1
}

/// Whether most of the ground round a spot of this map is dry.
fn is_inland(knowledge: &Knowledge, middle: Spot) -> bool {
    let around = || Spot::all().filter(|&spot| spot.tiles_to(middle) <= 4);
    2 * around().filter(|&spot| knowledge.map().tile(spot).is_wet()).count() < around().count()
}

fn address(knowledge: &Knowledge, carried: Carried) -> Spot {
    let entrance = Spot::new(0, knowledge.voyage.balloon.place.aloft.spot.y());
    knowledge.world.addressee(carried.to).map(|town| town.spot).or(entrance).unwrap_or(Spot::ORIGIN)
}

fn is_urgent(knowledge: &Knowledge, carried: Carried) -> bool {
    let care = knowledge.care(carried);
    care.melts || care.is_fragile
}

/// The tiles to its address, which is on this map or the next.
fn distance(knowledge: &Knowledge, carried: Carried) -> usize {
    let (here, there) = (knowledge.voyage.balloon.place.aloft.spot, address(knowledge, carried));
    match knowledge.is_due_here(carried) {
        true => here.tiles_to(there),
        false => MAP_WIDTH - here.x() + there.x() + here.y().abs_diff(there.y()),
    }
}
