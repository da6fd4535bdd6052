//! The passages of a story that are waiting to be heard, a page at a time.

use gfx::Canvas;
use rules::{Address, Cue, FullWorld, Mail, Mailbag, Role, TownId, Voyage};

use crate::ui::greeting::speaker_of;
use crate::ui::speech::{Page, SpeechCard};
use crate::ui::{Context, text};

/// Frames in which the buttons do nothing, since they had another use until the first page came up.
const GUARD_FRAMES: u8 = 10;

/// A queue of passages, and the page of the first that is up.
pub struct Talk {
    card: SpeechCard,
    /// Each one's number in the story, and the town at which it is said.
    waiting: heapless::Deque<(u16, TownId), { rules::MAX_PASSAGES }>,
    /// There is none while the queue is empty.
    page: Option<Page>,
    /// The frames that are left of the guard.
    guard: u8,
}

/// What tells one page that is up from another.
pub type Leaf = (u16, Page);

impl Talk {
    pub const fn new(card: SpeechCard) -> Self {
        Self { card, waiting: heapless::Deque::new(), page: None, guard: 0 }
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
        self.page = None;
    }

    /// The page that is up, if any is.
    pub fn leaf(&self) -> Option<Leaf> {
        Some((self.waiting.front()?.0, self.page?))
    }

    /// Adds any words that `world` has for `cue`, to be said at `town`.
    pub fn add(&mut self, cue: impl Into<Cue>, town: TownId, world: &FullWorld) {
        for number in world.story.numbers(cue) {
            let words = words(number as u16, world);
            if !words.is_empty()
                && self.waiting.push_back((number as u16, town)).is_ok()
                && self.page.is_none()
            {
                (self.page, self.guard) = (Some(self.card.first_page(words)), GUARD_FRAMES);
            }
        }
    }

    /// Adds the thanks for the mail that has arrived at `town` since the bag was as `before`, and
    /// then what the town says if its own mail was still waiting. With no `before`, it adds all
    /// that is known to have been said there.
    pub fn add_call(
        &mut self,
        town: TownId,
        before: Option<&Mailbag>,
        world: &FullWorld,
        voyage: &Voyage,
    ) {
        let has_arrived = |mail| matches!(mail, Mail::LetterArrived | Mail::ParcelArrived);
        let (is_fresh, before) = (before.is_some(), before.unwrap_or(&Mailbag::EMPTY));
        for (sender, from) in world.towns() {
            let is_for_here = match from.letter_to {
                Address::Town(to) => to == town,
                Address::Onward => is_fresh,
            };
            if is_for_here && has_arrived(voyage.mail[sender]) && !has_arrived(before[sender]) {
                self.add(Role::Thanks.at(sender), town, world);
            }
        }
        if before.waits_at(town) && !voyage.mail.waits_at(town) {
            self.add(Role::Says.at(town), town, world);
        }
    }

    /// A turns the page, and B skips all that is left. Tells whether either did.
    pub fn update(&mut self, world: &FullWorld, context: &mut Context) -> bool {
        let before = self.leaf();
        if self.guard > 0 {
            self.guard -= 1;
        } else if context.backed_out() {
            self.clear();
        } else if context.confirmed() {
            self.turn(world);
        }
        self.leaf() != before
    }

    /// Goes on to the next page.
    pub fn turn(&mut self, world: &FullWorld) {
        let Some((number, page)) = self.leaf() else { return };
        self.page = self.card.page_after(page, words(number, world)).or_else(|| {
            self.waiting.pop_front();
            Some(self.card.first_page(words(self.waiting.front()?.0, world)))
        });
    }

    /// Draws the page that is up. Thanks come with any `points` that the landing has won.
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, world: &FullWorld, points: Option<u32>) {
        let (Some(&(number, town)), Some(page)) = (self.waiting.front(), self.page) else { return };
        let Some(passage) = world.story.get(number.into()) else { return };
        let note = match (page.note(), points) {
            (note, Some(points)) if note.is_empty() && passage.cue.role == Role::Thanks => {
                text!("+{points}")
            }
            (note, _) => note,
        };
        self.card.draw(canvas, speaker_of(passage, town, world), page.of(passage.words), &note);
    }
}

fn words(number: u16, world: &FullWorld) -> &str {
    world.story.get(number.into()).map_or("", |passage| passage.words)
}
