//! The player can see where their letters are bound.

use std::cell::Cell;

use gfx::Frame;
use westerlies::Scene;
use westerlies::headless::Headless;

use crate::player::{EIGHTY_DAYS, Player};

/// The middle of the large pin.
const ENVELOPE: [&str; 9] = [
    "#################",
    "##.............##",
    "#.#...........#.#",
    "#..##.......##..#",
    "#....##...##....#",
    "#......###......#",
    "#...............#",
    "#...............#",
    "#################",
];

#[test]
fn the_balloon_its_trail_and_the_banner_seldom_touch_a_pin() {
    let share = percent_in_view(Scene::Flight, 11);
    assert!(share >= 95, "{share}%");
}

#[test]
fn the_postcard_seldom_touches_a_pin() {
    let share = percent_in_view(Scene::Landed, 5);
    assert!(share >= 95, "{share}%");
}

/// How many of the pins that are due in `scene` are whole, in every `period`th frame of the first
/// maps of several worlds.
fn percent_in_view(scene: Scene, period: u32) -> usize {
    let (frame, due, whole) = (Cell::new(0), Cell::new(0), Cell::new(0));
    for seed in 1..=12 {
        let before = Cell::new(Scene::Title);
        Player::launch_on(Headless::new(seed), Some(EIGHTY_DAYS)).fly_until(|player| {
            frame.set(frame.get() + 1);
            // The first frame of a scene may be a save, which draws nothing.
            let settled = before.replace(player.scene()) == scene && player.scene() == scene;
            if settled && frame.get() % period == 0 {
                due.set(due.get() + towns_awaiting_mail(player));
                whole.set(whole.get() + envelopes(&player.machine.screen));
            }
            settled && player.voyage().balloon.place.leg >= 4
        });
    }
    assert!(due.get() > 100 && whole.get() <= due.get(), "{whole:?} of {due:?}");
    100 * whole.get() / due.get()
}

fn towns_awaiting_mail(player: &Player) -> usize {
    let (world, voyage) = (player.world(), player.voyage());
    voyage.mail.bound_for(world, voyage.balloon.place.leg).count_ones() as usize
}

fn envelopes(screen: &Frame) -> usize {
    let is_at = |&(left, top): &(usize, usize)| {
        (top..).zip(ENVELOPE).all(|(y, row)| {
            (left..).zip(row.bytes()).all(|(x, pixel)| screen.is_white(x, y) == (pixel == b'.'))
        })
    };
    (0..304).flat_map(|x| (0..232).map(move |y| (x, y))).filter(is_at).count()
}
