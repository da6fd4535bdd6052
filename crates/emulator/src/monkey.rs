//! A seeded player who presses anything, at any time.

use std::collections::VecDeque;

use anyhow::{Result, ensure};
use oorandom::Rand32;
use westerlies::{Autopilot, Buttons, Input, MenuItem, Scene};

use crate::{Call, Event, LoadedGame, Twin};

/// Random buttons, crank, docking, menu items, events, settings and clock.
///
/// Pure noise would seldom get far, so its habits change every few seconds, and one of them is
/// to hand over to the autopilot.
pub struct Monkey {
    random: Rand32,
    pilot: Autopilot,
    habit: Habit,
    docked: bool,
    /// What has still to happen before it plays on.
    queue: VecDeque<Interruption>,
}

#[derive(Clone, Copy)]
enum Habit {
    /// Presses one button at a time, as if it meant something.
    Browse,
    Mash,
    Hold(Buttons),
    Spin(i32),
    Fly,
}

enum Interruption {
    Send(Event),
    Choose(MenuItem),
    /// The first frame back, in which the OS reports all that the hands did meanwhile.
    Return,
}

impl Monkey {
    /// A monkey whose every move follows from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            random: Rand32::new(seed),
            pilot: Autopilot::new(),
            habit: Habit::Browse,
            docked: false,
            queue: VecDeque::new(),
        }
    }

    /// Makes one call into the game: usually a frame, sometimes an event.
    pub fn act<G: LoadedGame>(&mut self, twin: &mut Twin<G>) -> Result<Call> {
        if self.queue.is_empty() && self.one_in(80) {
            self.interrupt();
        }
        if self.one_in(500) {
            let settings = &mut twin.console.os.settings;
            let any_time = self.random.rand_u32();
            settings.clock.seconds = self.pick(&[0, u32::MAX, any_time]);
            settings.clock.utc_offset = self.pick(&[0, -12 * 3600, 14 * 3600]);
            settings.reduce_flashing = self.one_in(2);
        }
        match self.queue.pop_front() {
            Some(Interruption::Send(event)) => twin.send(event),
            Some(Interruption::Choose(item)) => twin.choose(item),
            Some(Interruption::Return) => self.come_back(twin),
            None => {
                let input = self.input(twin);
                twin.step(Input { docked: self.docked, ..input })
            }
        }
    }

    fn come_back<G: LoadedGame>(&mut self, twin: &mut Twin<G>) -> Result<Call> {
        let (held, tapped) = (self.buttons(), self.buttons());
        let crank = self.pick(&[0, 90, -90, 720]);
        let call = twin.step(Input { held, tapped, crank, docked: self.docked })?;
        let waits = [Scene::Title, Scene::Landed, Scene::Paused, Scene::Result, Scene::Notice];
        ensure!(
            !waits.contains(&call.scene) || twin.scene() == call.scene,
            "what was done while the game was away led from {:?} to {:?}",
            call.scene,
            twin.scene()
        );
        ensure!(![Scene::Flight, Scene::Crossing].contains(&twin.scene()), "the flight went on");
        Ok(call)
    }

    fn input<G>(&mut self, twin: &Twin<G>) -> Input {
        if self.one_in(90) {
            let (buttons, speed) = (self.buttons(), self.pick(&[-360, -40, -3, 3, 40, 3000]));
            let habits = [
                Habit::Browse,
                Habit::Browse,
                Habit::Browse,
                Habit::Mash,
                Habit::Hold(buttons),
                Habit::Spin(speed),
                Habit::Fly,
            ];
            self.habit = self.pick(&habits);
            self.docked = self.one_in(5);
        }
        let idle = Input::default();
        let habit = self.habit;
        match habit {
            Habit::Browse if self.one_in(2) => idle,
            Habit::Browse => {
                use Buttons as B;
                Input {
                    held: self.pick(&[
                        B::A,
                        B::A,
                        B::B,
                        B::UP,
                        B::DOWN,
                        B::DOWN,
                        B::LEFT,
                        B::RIGHT,
                    ]),
                    ..idle
                }
            }
            Habit::Mash => Input {
                held: self.buttons(),
                tapped: self.buttons() & self.buttons(),
                crank: self.random.rand_range(0..181) as i32 - 90,
                ..idle
            },
            Habit::Hold(held) => Input { held, ..idle },
            Habit::Spin(crank) => Input { crank, ..idle },
            Habit::Fly => self.pilot.input(&twin.host.game).unwrap_or(idle),
        }
    }

    fn interrupt(&mut self) {
        use Interruption::{Choose, Return, Send};
        let interruptions = match self.random.rand_range(0..5) {
            0 | 1 => {
                self.pick(&Event::ABSENCES).iter().copied().map(Send).chain([Return]).collect()
            }
            2 => {
                let item = self.pick(&MenuItem::ALL);
                vec![Send(Event::PAUSE), Choose(item), Send(Event::RESUME), Return]
            }
            // Every event that exists, out of its usual order; 0 would launch the game again.
            3 => vec![Send(Event(self.random.rand_range(1..12) as u8))],
            _ => vec![Send(Event(self.random.rand_range(12..256) as u8))],
        };
        self.queue.extend(interruptions);
    }

    fn buttons(&mut self) -> Buttons {
        Buttons::from_bits_truncate(self.random.rand_u32() as u8)
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.random.rand_range(0..count) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.rand_range(0..choices.len() as u32) as usize]
    }
}
