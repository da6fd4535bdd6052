//! An expedition's sprites in flight: the outposts, the mark of a drop, and the packets.

use euclid::vec2;
use gfx::art::{DROP_MARK, OUTPOST};
use gfx::{Ink, centre_of};
use rules::Accuracy;

use super::compositor::{Compositor, slot};
use super::parachute;
use crate::play::data::VoyageData;
use crate::play::forecast::aim::{Aim, Prospect};
use crate::play::marks::drop::{dots, mark};
use crate::play::marks::route::is_open_water;
use crate::play::marks::sprite::Sprite;
use crate::play::pacing::state::FlightState;

/// The frames for which an outpost jumps for joy, and those of each half of a jump.
const CHEER_FRAMES: i32 = 42;
const JUMP_FRAMES: i32 = 6;

/// How an outpost is drawn, in the order of its cells.
#[derive(Clone, Copy)]
enum Signal {
    Waiting,
    PassedOver,
    Served,
    Cheering,
}

/// Shows them on map number `map`. The mark of a hit beats with the `clock`.
pub fn show(
    compositor: &mut Compositor,
    map: usize,
    state: &FlightState,
    data: &VoyageData,
    clock: u32,
) {
    let land = &data.world.maps[map];
    let outposts = data.world.maps[map].outposts.iter().enumerate().map(|(number, outpost)| {
        let image =
            &OUTPOST[outpost.kind(land) as usize][Signal::of(map, number, state, data) as usize];
        Sprite::centred(image, centre_of(outpost.spot) - vec2(0, 4))
    });
    compositor.show_all(slot::OUTPOSTS, outposts);

    // A mark that knew nothing would only hide the end of the Low trail.
    let tells = |aim: &&Aim| aim.has_hope() || matches!(aim.prospect, Prospect::Sure(_));
    let aim = state.lookout.aim.as_ref().filter(tells);
    let drop = aim.map(|aim| {
        let sprite = mark(aim, !state.reduce_flashing && clock / 6 % 2 == 1);
        sprite.inked(if is_open_water(land, aim.spot()) { Ink::White } else { Ink::Black })
    });
    compositor.show_all(slot::DOTS, aim.filter(|aim| aim.has_hope()).into_iter().flat_map(dots));
    let is_cue = aim.is_some_and(Aim::is_worth_a_look);
    let (cue, drop) = if is_cue { (drop, None) } else { (None, drop) };
    compositor.show(slot::CUE, cue);
    compositor.show(slot::TARGET, drop.or_else(|| address_mark(map, state, data)));

    let mut sprites = heapless::Vec::<Sprite, { slot::FALLS.end - slot::FALLS.start }>::new();
    for fall in &state.falls {
        sprites.extend(parachute::sprites(fall, map, data.world).into_iter().flatten());
    }
    compositor.show_all(slot::FALLS, sprites);
}

/// Frames the address of what is on offer, if that is on map number `map`.
fn address_mark(map: usize, state: &FlightState, data: &VoyageData) -> Option<Sprite> {
    let address = state.offer(data.world, data.voyage)?.carried.to;
    let town = data.world.town(address).filter(|_| usize::from(address.map) == map)?;
    Some(Sprite::centred(&DROP_MARK[3], centre_of(town.spot) - vec2(0, 3)))
}

impl Signal {
    /// That of outpost `number`, which learns of a packet only when it is seen to come down.
    fn of(map: usize, number: usize, state: &FlightState, data: &VoyageData) -> Self {
        let own = state.falls.iter().find(|fall| fall.touchdown.outpost == Some(number));
        let has_hope =
            state.readout.packets > 0 || state.falls.iter().any(|fall| fall.since_down.is_none());
        match own.map(|fall| (fall.since_down, fall.touchdown.accuracy)) {
            Some((None, _)) => Self::Waiting,
            Some((Some(frames @ ..CHEER_FRAMES), Accuracy::Hit))
                if state.reduce_flashing || frames / JUMP_FRAMES % 2 == 0 =>
            {
                Self::Cheering
            }
            Some((Some(..CHEER_FRAMES), Accuracy::Hit)) => Self::PassedOver,
            _ if data.voyage.airdrops.served[map][number] != Accuracy::Miss => Self::Served,
            _ if has_hope => Self::Waiting,
            _ => Self::PassedOver,
        }
    }
}
