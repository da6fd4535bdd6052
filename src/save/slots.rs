//! Two files that take turns, so that a write never touches the newest complete save.
//!
//! Nothing is written until both files are accounted for. One that cannot be used is first moved
//! aside: it might hold something precious, or a sequence that would outrank the new save.

use super::aside;
use super::codec::Body;
use super::envelope::{Buffer, Encode, Header};
use super::notice::Notices;
use super::{Cause, Notice, Subject};
use crate::{Storage, StorageError};

/// Tries at reading a file, so that one slip does not hide the newest save.
const READ_TRIES: usize = 2;

/// What is known of one subject's two files.
pub(super) struct Slots {
    subject: Subject,
    states: [State; 2],
    /// The slot whose save the game last loaded or wrote.
    current: Option<usize>,
    /// A slot that is to be moved aside, and not written over, once the other has a newer save.
    kept: Option<usize>,
}

/// The room for files that every pair of slots shares, and the notices that they leave.
pub(super) struct SaveBuffers {
    /// While loading, each slot's file. While saving, the file to write and any that is looked at.
    files: [Buffer; 2],
    pub notices: Notices,
}

/// The numbers of those files while saving.
const OUTGOING: usize = 0;
const LOOKED_AT: usize = 1;

/// Which slots a save goes into, numbered by the writes that it takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    OlderSlot = 1,
    BothSlots = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    /// Not read yet, or the read failed.
    Unread,
    /// No file, or one with no bytes.
    Vacant,
    /// A complete save.
    Holds(Header),
    /// A write failed here, and left anything from the old file to the whole new one.
    Torn,
    /// A file that must be moved aside.
    InTheWay(Cause),
}

impl SaveBuffers {
    pub const fn new() -> Self {
        Self { files: [Buffer::new(), Buffer::new()], notices: Notices::new() }
    }
}

impl Slots {
    pub const fn new(subject: Subject) -> Self {
        Self { subject, states: [State::Unread; 2], current: None, kept: None }
    }

    /// Forgets what is known, so that both files are read again.
    pub fn forget(&mut self) {
        *self = Self::new(self.subject);
    }

    /// Has the current file kept, since the next save will lack some of it.
    pub const fn keep_current(&mut self) {
        self.kept = self.current;
    }

    /// Reads the unread files, and offers `decode` any save newer than the current one, newest
    /// first, until it takes one.
    pub fn load(
        &mut self,
        storage: &mut dyn Storage,
        buffers: &mut SaveBuffers,
        decode: &mut dyn FnMut(Body) -> Result<(), Cause>,
    ) {
        let unread = self.states.map(|state| state == State::Unread);
        for slot in (0..2).filter(|&slot| unread[slot]) {
            self.states[slot] = self.examine(storage, slot, &mut buffers.files[slot]);
        }
        while let Some((slot, header)) = self.newest().filter(|&(slot, _)| unread[slot]) {
            let Err(cause) = decode(buffers.files[slot].body(header)) else {
                self.current = Some(slot);
                break;
            };
            self.states[slot] = State::InTheWay(cause);
        }
        for slot in (0..2).filter(|&slot| unread[slot]) {
            let (subject, state) = (self.subject, self.states[slot]);
            match state {
                State::Unread => buffers.notices.storage_failed(),
                State::InTheWay(cause)
                    if !self.move_aside(storage, &mut buffers.notices, slot, cause) =>
                {
                    buffers.notices.push(Notice::Stuck { subject, cause });
                }
                _ => {}
            }
        }
    }

    /// Saves the body that `encode` makes, and tells whether storage now holds it.
    pub fn save(
        &mut self,
        storage: &mut dyn Storage,
        buffers: &mut SaveBuffers,
        encode: Encode,
        reach: Reach,
    ) -> bool {
        let saved = buffers.files[OUTGOING].fill(encode).is_ok_and(|header| {
            reach == Reach::OlderSlot && self.already_holds(header)
                || self.make_way(storage, buffers)
                    && (0..reach as u8).all(|_| self.write(storage, buffers, header))
        });
        if !saved {
            buffers.notices.storage_failed();
        } else if let Some(slot) = self.kept.take_if(|slot| self.current != Some(*slot)) {
            self.states[slot] = State::InTheWay(Cause::OtherPuzzle);
            self.make_way(storage, buffers);
        }
        saved
    }

    /// Writes empty bodies until neither file holds anything, and tells whether that worked.
    pub fn clear(&mut self, storage: &mut dyn Storage, buffers: &mut SaveBuffers) -> bool {
        let mut working = self.make_way(storage, buffers);
        while working && self.may_hold_something() {
            let empty = buffers.files[OUTGOING].fill(&|_| Ok(0));
            working = empty.is_ok_and(|header| self.write(storage, buffers, header));
        }
        if !working {
            buffers.notices.storage_failed();
        }
        working
    }

    /// Whether both files were looked for, and neither is there.
    pub fn are_vacant(&self) -> bool {
        self.states == [State::Vacant; 2]
    }

    /// Whether either file has yet to be read.
    pub fn has_unread(&self) -> bool {
        self.states.contains(&State::Unread)
    }

    /// Whether either file may be a save with something in its body.
    pub fn may_hold_something(&self) -> bool {
        self.states
            .iter()
            .any(|state| matches!(state, State::Torn | State::Holds(Header { length: 1.., .. })))
    }

    fn already_holds(&self, header: Header) -> bool {
        // A failed write may have been complete after all, and would outrank the current save.
        !self.states.contains(&State::Torn)
            && self.current_header().is_some_and(|old| old.same_body(header))
    }

    /// Accounts for both files, and tells whether it is now safe to write.
    fn make_way(&mut self, storage: &mut dyn Storage, buffers: &mut SaveBuffers) -> bool {
        let current = self.current_header();
        (0..2).all(|slot| {
            if self.states[slot] == State::Unread {
                self.states[slot] = match self.examine(storage, slot, &mut buffers.files[LOOKED_AT])
                {
                    // The player went on without this save, so it is not ours to replace.
                    State::Holds(unseen) if current.is_none_or(|seen| unseen.follows(seen)) => {
                        State::InTheWay(Cause::Unreadable)
                    }
                    State::Unread => State::InTheWay(Cause::Unreadable),
                    state => state,
                };
            }
            let State::InTheWay(cause) = self.states[slot] else {
                return true;
            };
            let moved = self.move_aside(storage, &mut buffers.notices, slot, cause);
            if !moved && cause == Cause::Unreadable {
                self.states[slot] = State::Unread;
            }
            moved
        })
    }

    /// Writes to the slot that is not current, which becomes current only if that works.
    fn write(
        &mut self,
        storage: &mut dyn Storage,
        buffers: &mut SaveBuffers,
        body: Header,
    ) -> bool {
        let slot = self.current.map_or(0, |current| 1 - current);
        let previous = self.current_header().map_or(0, |header| header.sequence);
        let header = Header { sequence: previous.wrapping_add(1), ..body };
        let written = storage
            .write(
                &self.subject.slot_name(slot),
                buffers.files[OUTGOING].seal(self.subject, header),
            )
            .is_ok();
        if written {
            self.states[slot] = State::Holds(header);
            self.current = Some(slot);
        } else {
            self.states[slot] = State::Torn;
        }
        written
    }

    fn examine(&self, storage: &mut dyn Storage, slot: usize, buffer: &mut Buffer) -> State {
        let path = self.subject.slot_name(slot);
        let outcome = (0..READ_TRIES)
            .map(|_| buffer.read(storage, &path))
            .find(|outcome| *outcome != Err(StorageError::Failed));
        match outcome {
            None => State::Unread,
            Some(Ok(1..)) => buffer.verify(self.subject).map_or_else(State::InTheWay, State::Holds),
            Some(_) => State::Vacant,
        }
    }

    fn move_aside(
        &mut self,
        storage: &mut dyn Storage,
        notices: &mut Notices,
        slot: usize,
        cause: Cause,
    ) -> bool {
        let subject = self.subject;
        let Some(number) = aside::move_aside(storage, &self.subject.slot_name(slot), subject)
        else {
            return false;
        };
        self.states[slot] = State::Vacant;
        notices.push(Notice::MovedAside { subject, cause, number });
        true
    }

    fn newest(&self) -> Option<(usize, Header)> {
        match self.states {
            [State::Holds(first), State::Holds(second)] if second.follows(first) => {
                Some((1, second))
            }
            [State::Holds(first), _] => Some((0, first)),
            [_, State::Holds(second)] => Some((1, second)),
            _ => None,
        }
    }

    fn current_header(&self) -> Option<Header> {
        match self.states[self.current?] {
            State::Holds(header) => Some(header),
            _ => None,
        }
    }
}
