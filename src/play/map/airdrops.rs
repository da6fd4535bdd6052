//! An expedition's marks in flight: the outposts, and where a packet or a parcel would go.

use euclid::vec2;
use gfx::Canvas;
use gfx::art::{DROP_MARK, OUTPOST};
use gfx::terrain::Lens;
use rules::Accuracy;

use super::pointers::{Pointer, Pointers};
use crate::play::data::VoyageData;
use crate::play::marks::drop;
use crate::play::marks::route::Route;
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

/// Draws the outposts of map number `map`.
pub fn draw_outposts(
    canvas: &mut Canvas,
    map: usize,
    lens: Lens,
    state: &FlightState,
    data: &VoyageData,
) {
    let land = &data.world.maps[map];
    for (number, outpost) in land.outposts.iter().enumerate() {
        let signals = &OUTPOST[outpost.kind(land) as usize];
        let image = &signals[Signal::of(map, number, state, data) as usize];
        canvas.image_centred(image, lens.centre_of(outpost.spot) - vec2(0, lens.scale.tile() / 4));
    }
}

/// Marks a drop that would score, and the address of what is on offer. Points to the outposts that
/// wait, and to where a packet will come down. The mark of a hit beats with the `clock`.
pub fn draw_aim(
    canvas: &mut Canvas,
    Route { world, map, lens }: Route,
    pointers: &mut Pointers,
    state: &FlightState,
    data: &VoyageData,
    clock: u32,
) {
    for (_, outpost) in
        data.voyage.airdrops.waiting(world, map).filter(|_| state.readout.packets > 0)
    {
        pointers.point(canvas, Pointer::Outpost.sides(), lens.centre_of(outpost.spot));
    }
    let aim = state.lookout.aim.as_ref().filter(|aim| aim.accuracy != Accuracy::Miss);
    if let Some(aim) = aim {
        drop::draw_way(canvas, aim, lens);
        drop::draw_mark(canvas, aim, lens, !state.reduce_flashing && clock / 6 % 2 == 1);
    }
    let falling = state.falls.iter().filter(|fall| fall.since_down.is_none());
    for spot in falling.map(|fall| fall.touchdown.spot).chain(aim.map(|aim| aim.spot())) {
        pointers.point(canvas, Pointer::Packet.sides(), lens.centre_of(spot));
    }
    let address = state.offer(world, data.voyage).and_then(|offer| offer.carried.to.town());
    if let Some(town) =
        address.filter(|it| usize::from(it.map) == map).and_then(|it| world.town(it))
    {
        canvas.image_centred(
            &DROP_MARK[Accuracy::Hit as usize],
            lens.centre_of(town.spot) - vec2(0, 3),
        );
    }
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
