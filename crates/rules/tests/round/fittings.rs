//! What each fitting adds. Every wind of the test's world blows east.

use rules::Fitting::*;
use rules::Layer::{High, Low, Mid};
use rules::{Fitting, Layer, Outpost, Parcel, ParcelKind, Spot, Step, Tile, TileSet, Weather};

use crate::{STRAIGHT_ACROSS, Trip, spot};

impl Trip {
    fn tricks(&self) -> Vec<Step> {
        self.voyage.balloon.tricks(&self.world, self.voyage.balloon.place.aloft.layer).collect()
    }

    /// Where each of its fittings' moves ends, in order. A landing has no layer.
    fn moves(&self) -> Vec<(usize, usize, Option<Layer>)> {
        let mut ends = Vec::from_iter(self.tricks().into_iter().map(|Step { to, .. }| {
            let at = to.place.aloft;
            (at.spot.x(), at.spot.y(), (!to.is_landed).then_some(at.layer))
        }));
        ends.sort_unstable();
        ends
    }

    fn do_trick(&mut self) {
        let order = self.tricks()[0].order();
        self.voyage.step(&self.world, order);
    }

    fn postage(&self) -> u16 {
        self.voyage.ledger.postage.iter().sum()
    }
}

#[test]
fn each_move_is_offered_at_its_own_heights() {
    let around = |layer| [(4, 3), (5, 2), (5, 4)].map(|(x, y)| (x, y, Some(layer))).to_vec();
    let offers = [
        (TackingSail, [vec![], vec![], around(High)[1..].to_vec()]),
        (Pedals, Layer::ALL.map(around)),
        (Bellows, [vec![], around(Mid)[..1].to_vec(), vec![]]),
        (RipValve, [vec![], vec![], vec![(6, 3, Some(Low))]]),
        (JetSail, [vec![], vec![], vec![(7, 3, Some(High))]]),
        (Keel, [around(Low)[1..].to_vec(), vec![], vec![]]),
        (Rudder, [vec![], vec![], vec![]]),
    ];
    for (fitting, expected) in offers {
        let moves = Layer::ALL.map(|layer| Trip::at(1, (5, 3), layer).with(&[fitting]).moves());
        assert_eq!(moves, expected, "{fitting:?}");
    }
    assert!(2 * Fitting::ALL.iter().filter(|it| it.adds_a_move()).count() >= Fitting::ALL.len());
}

#[test]
fn no_move_enters_high_ground_or_leaves_the_map_and_a_keel_needs_water() {
    let mut trip = Trip::at(1, (0, 0), Low).with(&[Pedals, Keel]);
    assert_eq!(trip.moves(), [(0, 1, Some(Low)); 2]);
    trip.world.maps[1].tiles[0][0] = Tile::Field;
    assert_eq!(trip.moves(), [(0, 1, Some(Low))]);
    trip.world.maps[1].no_low.set(spot(0, 1), true);
    assert_eq!(trip.moves(), []);
    assert_eq!(Trip::at(1, (18, 3), High).with(&[JetSail]).moves(), []);
}

#[test]
fn a_rudder_aims_the_take_off() {
    let mut trip = Trip::entering(1).with(&[Rudder]);
    trip.fly("MML");
    assert_eq!(trip.moves(), [(1, 7, Some(Mid)), (2, 6, Some(Mid)), (2, 8, Some(Mid))]);
}

#[test]
fn a_grapnel_lands_from_the_next_tile_and_a_rip_valve_from_high_above() {
    let landing = [(8, 7, None)];
    assert_eq!(Trip::at(1, (8, 6), Mid).with(&[Grapnel]).moves(), landing);
    assert_eq!(Trip::at(1, (8, 6), High).with(&[Grapnel]).moves(), []);
    assert_eq!(Trip::at(1, (8, 5), Mid).with(&[Grapnel]).moves(), []);
    assert_eq!(Trip::at(1, (8, 7), High).with(&[RipValve]).moves(), landing);
}

#[test]
fn a_pigeon_delivers_from_the_air() {
    let mut trip = Trip::entering(1).with(&[Pigeon]);
    trip.fly("MML MMMM");
    trip.do_trick();
    assert_eq!(
        (trip.postage(), trip.place(), trip.voyage.balloon.is_landed),
        (10, (1, 7, 7), false)
    );
}

#[test]
fn limited_uses_come_back_on_the_next_map() {
    let mut trip = Trip::at(1, (2, 3), High).with(&[Pedals]);
    (0..3).for_each(|_| trip.do_trick());
    assert_eq!(trip.moves(), []);
    trip.fly(STRAIGHT_ACROSS);
    assert_eq!(trip.voyage.balloon.hooks.holding(Pedals).unwrap().uses_left(), Some(3));
}

#[test]
fn a_move_that_is_not_possible_is_a_plain_step() {
    let order = Trip::at(1, (5, 3), High).with(&[TackingSail]).tricks()[0].order();
    let mut without = Trip::at(1, (5, 3), High);
    without.voyage.step(&without.world, order);
    assert_eq!(without.place(), (1, 6, 3));
}

#[test]
fn a_fitting_never_takes_a_step_away_or_makes_it_worse() {
    let mut trip = Trip::new();
    let mut storm = TileSet::EMPTY;
    storm.set_column(6, &(3..9), true);
    trip.world.maps[1].sky.set(&storm, Weather::Storm);
    let states = Spot::all().flat_map(|spot| Layer::ALL.map(|layer| ((spot.x(), spot.y()), layer)));
    for (at, layer) in states.filter(|&((x, _), _)| x < 10) {
        let mut plain = Trip::at(1, at, layer).voyage.balloon;
        plain.steps_here = 30;
        for (fitting, setting) in
            Fitting::ALL.into_iter().flat_map(|it| Layer::ALL.map(|to| (it, to)))
        {
            let mut fitted = plain;
            fitted.hooks.0[0] = Some(rules::Hook { fitting, used: 0 });
            let [without, with] = [plain, fitted].map(|it| it.step(&trip.world, setting));
            assert_eq!((with.to.place, with.is_caught), (without.to.place, without.is_caught));
            assert!(with.to.fuel >= without.to.fuel && with.to.steps_here <= without.to.steps_here);
        }
    }
}

#[test]
fn a_hail_cannon_and_a_storm_kite_hold_the_front_back() {
    let steps = |fittings: &[Fitting], script| {
        let mut trip = Trip::entering(1).with(fittings);
        let mut thermal = TileSet::EMPTY;
        thermal.set(spot(1, 7), true);
        trip.world.maps[1].sky.set(&thermal, Weather::Thermal);
        trip.voyage.balloon.steps_here = 9;
        trip.fly(script);
        (trip.voyage.balloon.steps_here, trip.voyage.balloon.fuel)
    };
    assert!(matches!(steps(&[], "M"), (10, ..100)));
    assert!(matches!(steps(&[StormKite], "M"), (..=9, 100)));
    assert_eq!(steps(&[], "MMMMMMMML").0 - steps(&[HailCannon], "MMMMMMMML").0, 5);
}

/// The postage of a tour of map 1 whose first town offers a parcel of this `kind`.
fn postage(fittings: &[Fitting], kind: ParcelKind, script: &str) -> u16 {
    let mut trip = Trip::entering(1).with(fittings);
    trip.world.maps[1].towns[0].parcel = Some(Parcel { kind, steps: 3, par_takes: false });
    trip.fly(script);
    trip.postage()
}

#[test]
fn fittings_for_the_mail_add_postage_or_keep_a_parcel() {
    use ParcelKind::{Anvil, Ice, Orchids};
    let (with_parcel, by_high) = ("MML p MMMMMML", "MML p MHMMMML");
    let points = |kind: ParcelKind| kind.points() as u16;
    assert_eq!(postage(&[Scales], Anvil, with_parcel), points(Anvil) + 5);
    assert_eq!([&[][..], &[IceBox]].map(|it| postage(it, Ice, with_parcel)), [0, points(Ice) + 5]);
    assert_eq!([&[][..], &[Oilskin]].map(|it| postage(it, Orchids, by_high)), [0, points(Orchids)]);
}

#[test]
fn a_danger_flag_doubles_postage_near_the_front_and_a_franking_press_far_ahead_of_it() {
    for (lead, expected) in [(20, [20, 10]), (21, [10, 10]), (39, [10, 10]), (40, [10, 20])] {
        let postage = [DangerFlag, FrankingPress].map(|fitting| {
            let mut trip = Trip::entering(1).with(&[fitting]);
            trip.world.maps[1].terms.least_start = 50;
            trip.fly("MML MMMMMM");
            let reaches = trip.world.front(1).unwrap().reaches(8) as u16;
            trip.voyage.balloon.steps_here = reaches - lead - 1;
            trip.fly("L");
            trip.postage()
        });
        assert_eq!(postage, expected, "{lead} steps ahead");
    }
}

#[test]
fn a_hail_cannon_does_not_cost_a_danger_flag_its_double() {
    let mut trip = Trip::entering(1).with(&[HailCannon, DangerFlag]);
    trip.fly("MML MMMMMM");
    trip.voyage.balloon.steps_here = trip.world.front(1).unwrap().reaches(8) as u16 - 20;
    trip.fly("L");
    assert_eq!((trip.voyage.balloon.lead(&trip.world), trip.postage()), (Some(24), 20));
}

#[test]
fn streamers_make_a_hit_of_a_near_drop() {
    let [near, hit] = [&[][..], &[Streamers]].map(|fittings| {
        let mut trip = Trip::at(1, (4, 3), Mid).with(fittings);
        let down = trip.world.maps[1].touchdown(trip.voyage.balloon.place.aloft);
        trip.world.maps[1].outposts.extend([Outpost::at(spot(down.x(), down.y() + 1))]);
        trip.fly("d MMMMM MMMMM");
        trip.postage()
    });
    assert!(0 < near && near < hit, "{near} {hit}");
}

#[test]
fn a_spyglass_charts_a_map_as_it_is_entered() {
    let knows = [&[][..], &[Spyglass]].map(|fittings| {
        let mut trip = Trip::at(1, (19, 3), High).with(fittings);
        trip.fly("H");
        trip.voyage.chart.knows(3, Low, spot(15, 12))
    });
    assert_eq!(knows, [false, true]);
}
