//! News that is told once, in turn: a spoiled parcel, a packet's fate, a new stamp.

use rules::{Event, Spoilage};

use super::message::Message;
use crate::Sound;
use crate::play::forecast::peril::Peril;
use crate::ui::Context;

/// Frames for which each stays up.
const FRAMES: u8 = 80;

/// The news that has yet to be told.
pub struct Notices {
    queue: heapless::Deque<Message, 12>,
    /// Frames for which the first has been up.
    frames: u8,
}

impl Notices {
    pub const fn new() -> Self {
        Self { queue: heapless::Deque::new(), frames: 0 }
    }

    /// Adds one after the rest, unless there are too many to read.
    pub fn post(&mut self, message: Message) {
        let _ = self.queue.push_back(message);
    }

    /// Posts the news among a step's `events`. A packet's fate waits until it is seen to come down.
    pub fn follow(&mut self, events: &[Event]) {
        for &event in events {
            match event {
                Event::ParcelSpoiled(_, Spoilage::Caught) => {}
                Event::ParcelSpoiled(carried, cause) => {
                    self.post(Message::Loss(Peril::new(carried, cause)))
                }
                Event::Served(_) => self.post(Message::Pigeon(events.iter().map(postage).sum())),
                _ => {}
            }
        }
    }

    /// Puts one up at once, in answer to a press. Any that it displaces comes again.
    pub fn interject(&mut self, message: Message) {
        if self.queue.front() != Some(&message) {
            let _ = self.queue.push_front(message);
        }
        self.frames = 0;
    }

    /// The one that is up.
    pub fn current(&self) -> Option<Message> {
        self.queue.front().copied().filter(|_| self.frames > 0)
    }

    /// Passes a frame in which there is a place to show one.
    pub fn update(&mut self, context: &mut Context) {
        if self.frames == FRAMES {
            self.queue.pop_front();
            self.frames = 0;
        }
        match (self.queue.front(), self.frames) {
            (None, _) => return,
            (Some(Message::Loss(_)), 0) => context.play(Sound::Spoiled),
            (Some(Message::ContractMet), 0) => context.play(Sound::Solved),
            (Some(Message::Stamp(_)), 0) => context.play(Sound::Stamp),
            _ => {}
        }
        self.frames += 1;
    }
}

const fn postage(event: &Event) -> u32 {
    if let Event::Delivered(delivery) = event { delivery.points } else { 0 }
}
