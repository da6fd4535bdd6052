//! The manual's tables say what the rules' do.

use rules::{Fitting, Licence};

use crate::Trip;

const MANUAL: &str = include_str!("../../../../docs/manual/round.md");

#[test]
fn it_has_every_fitting_and_every_licence() {
    let fittings =
        Fitting::ALL.map(|it| format!("| {} | {} | {} |", it.name(), it.price(), it.about()));
    let mut world = Trip::new().world;
    world.maps.iter_mut().for_each(|map| map.terms.proven_postage = 100);
    let licences = Licence::all().map(|licence| {
        world.licence = licence;
        let ((pace, later), [first, last]) =
            (licence.front(), [1, 5].map(|leg| world.contract(leg)));
        format!("| {} {} | {pace} | {later} | {first}–{last}% |", licence.number(), licence.name())
    });
    fittings.into_iter().chain(licences).for_each(|row| assert!(MANUAL.contains(&row), "{row}"));
}
