//! A pair of slots for a voyage, from which one that has ended or been replaced cannot come back.

use rules::{FullWorld, Voyage};

use super::slots::{Reach, SaveBuffers, Slots};
use super::{Subject, VoyageNotes, codec};
use crate::Storage;
use crate::world_code::WorldKey;

pub(super) struct VoyageSlots {
    slots: Slots,
    /// Whether they are for a round, or for any other voyage.
    is_round: bool,
    /// Whether a voyage has ended that storage may still hold.
    clearing_owed: bool,
    /// The world and the step of the stored voyage, by which another voyage is told from it.
    stored: Option<(WorldKey, u32)>,
}

impl VoyageSlots {
    pub const fn new(subject: Subject) -> Self {
        Self {
            slots: Slots::new(subject),
            is_round: matches!(subject, Subject::Round),
            clearing_owed: false,
            stored: None,
        }
    }

    pub fn load(
        &mut self,
        storage: &mut dyn Storage,
        buffers: &mut SaveBuffers,
        world: &mut FullWorld,
        voyage: &mut Voyage,
    ) -> Option<VoyageNotes> {
        let mut notes = None;
        if !self.clearing_owed {
            self.slots.forget();
            self.slots.load(storage, buffers, &mut |body| {
                if !body.bytes.is_empty() {
                    notes = Some(codec::read_voyage(body, self.is_round, world, voyage)?);
                }
                Ok(())
            });
        }
        self.stored = notes.map(|_| (WorldKey::of(world), voyage.steps));
        if notes.is_none() {
            world.maps.clear();
            // Power may have been lost between the two writes that clear a voyage.
            if !self.slots.has_unread() && self.slots.may_hold_something() {
                self.clear(storage, buffers);
            }
        }
        notes
    }

    pub fn save(
        &mut self,
        storage: &mut dyn Storage,
        buffers: &mut SaveBuffers,
        world: &FullWorld,
        voyage: &Voyage,
        notes: VoyageNotes,
    ) {
        let key = WorldKey::of(world);
        let is_another = |(old_key, old_steps)| old_key != key || old_steps > voyage.steps;
        let reach = if self.clearing_owed || self.stored.is_some_and(is_another) {
            Reach::BothSlots
        } else {
            Reach::OlderSlot
        };
        let encode = |room: &mut [u8]| codec::write_voyage(room, world, voyage, notes);
        if self.slots.save(storage, buffers, &encode, reach) {
            self.clearing_owed = false;
            self.stored = Some((key, voyage.steps));
        }
    }

    fn clear(&mut self, storage: &mut dyn Storage, buffers: &mut SaveBuffers) {
        self.clearing_owed = !self.slots.clear(storage, buffers);
        self.stored = None;
    }

    /// Notes that the stored voyage has ended, and clears its files unless that `must_wait`.
    pub fn clear_unless(
        &mut self,
        must_wait: bool,
        storage: &mut dyn Storage,
        buffers: &mut SaveBuffers,
    ) {
        self.clearing_owed = true;
        if !must_wait {
            self.clear(storage, buffers);
        }
    }

    /// Whether clearing has failed or been put off, and nothing has been saved since.
    pub const fn is_clearing_owed(&self) -> bool {
        self.clearing_owed
    }

    /// Whether both files were looked for, and neither is there.
    pub fn are_vacant(&self) -> bool {
        self.slots.are_vacant()
    }
}
