//! Reads one map's recipe straight from its text, for a program that wants only ground.
//!
//! Nothing here may name a [`Scenario`](super::Scenario), its reader or the built-in files, or such
//! a program would link them.

use core::convert::Infallible;

use rules::{Name, Rules};

use super::outline::{Open, Outline};
use super::recipe_builder::{RecipeBuilder, read_block};
use super::tiles::{Tiles, last_tile};
use super::vocabulary::{Kind, VOCABULARY};
use super::{Use, headings};
use crate::error::{Position, ScenarioError, ScenarioFault};
use crate::identity::Identity;
use crate::own_tile::OwnTile;
use crate::recipe::{Lines, NameList, ReadContext, Recipe, Size, Storyteller};
use crate::xml::{
    Bookmark, Element, Form, MAX_FILE_BYTES, Token, Tokenizer, Value, is_unusual_space,
};

/// Room for a tag's values: the longest name, title and line about a map, and its other attributes.
type SmallTokenizer = Tokenizer<768>;

impl Recipe {
    /// The recipe of the one map in `text`. On a small stack, use [`read`](Self::read).
    ///
    /// ```
    /// let recipe = worldgen::Recipe::parse(r#"<map width="64" height="48"><continent/></map>"#)?;
    /// assert_eq!(recipe.area(), 64 * 48);
    /// # Ok::<(), worldgen::ScenarioError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, ScenarioError> {
        let mut recipe = Self::new();
        recipe.read(text)?;
        Ok(recipe)
    }

    /// Becomes the recipe of the one map in `text`, or else is left with no size and no steps.
    ///
    /// The text is a `<map>` and any `<tile>`s, with or without a `<scenario>` round them. It gives
    /// the ground and the errors that it would as a [`Scenario`](crate::Scenario) for
    /// [terrain alone](Use::TerrainOnly). What needs one of those is refused: a second map, `from`,
    /// `define`, `call`, `shuffle`, `fork`, a story and a letter's address.
    pub fn read(&mut self, text: &str) -> Result<(), ScenarioError> {
        plain(text).and_then(|text| read_with_tiles(text, self)).inspect_err(|_| {
            self.size = Size::NONE;
            self.entries.clear();
        })
    }

    /// The name that [`Terrain::towns`](crate::Terrain::towns) gives by its `number`, for a recipe
    /// that was [read](Self::read) from `text`. A recipe keeps no names, so this reads up to that one.
    pub fn town_name(text: &str, mut number: usize) -> Option<Name> {
        let (text, mut tokenizer) = (plain(text).ok()?, SmallTokenizer::new());
        loop {
            if let (Token::Tag(tag), _) = tokenizer.next(text, &VOCABULARY, None).ok()??
                && tag.name == "town"
                && let Some(name) = tag.get("name").and_then(Value::name)
            {
                let Some(later) = number.checked_sub(1) else { return Some(name) };
                number = later;
            }
        }
    }
}

/// `text` without any byte-order mark, if it needs none of the changes that a reader makes to its copy.
fn plain(text: &str) -> Result<&str, ScenarioError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(Position::START.error(ScenarioFault::FileTooLarge));
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let Some(offset) = text.find(is_unusual_space) else { return Ok(text) };
    Err(Position::START.after(&text.as_bytes()[..offset]).error(ScenarioFault::UnusualSpace))
}

/// Looks for tiles only at the first sign of one, as a reader does, and so meets the same fault first.
fn read_with_tiles(text: &str, recipe: &mut Recipe) -> Result<(), ScenarioError> {
    let tokenizer = &mut SmallTokenizer::new();
    let first_try = read_once(text, tokenizer, None, recipe);
    let has_sign = match &first_try {
        Ok(stop) => *stop == Stop::AtATile,
        Err(error) => error.may_be_about_a_later_tile(),
    };
    let Some(last) = last_tile(text).filter(|_| has_sign) else { return first_try.map(drop) };
    let mut tiles = Tiles(heapless::Vec::new());
    tokenizer.go_to(Bookmark::START);
    while tokenizer.place().offset <= last
        && let Some((token, _)) = tokenizer.next(text, &VOCABULARY, None)?
    {
        tiles.take(&token)?;
    }
    tiles.deal_symbols();
    read_once(text, tokenizer, Some(&tiles.0), recipe).map(drop)
}

// Inlined, each reading would have its own part of the stack.
#[inline(never)]
fn read_once(
    text: &str,
    tokenizer: &mut SmallTokenizer,
    tiles: Option<&[OwnTile]>,
    recipe: &mut Recipe,
) -> Result<Stop, ScenarioError> {
    LoneMap::new(recipe, tiles).read(text, tokenizer)
}

/// Where a reading stopped.
#[derive(PartialEq, Eq)]
enum Stop {
    AtTheEnd,
    /// Since the tiles had not been gathered.
    AtATile,
}

/// One reading of a text, from the top.
struct LoneMap<'a> {
    recipe: &'a mut Recipe,
    /// There are none until they have been gathered.
    tiles: Option<&'a [OwnTile]>,
    outline: Outline<Infallible>,
    has_root: bool,
    has_map: bool,
    rules: Rules,
    builder: RecipeBuilder,
    names: NameCount,
    /// The parts that are shared with a scenario add to this, and nothing asks for it.
    identity: Identity,
}

/// Stands round a text that has no `<scenario>`. No end tag has its name.
const IMPLIED_ROOT: Open<Infallible> =
    Open { kind: Kind::Scenario, name: "", position: Position::START, call: None };

impl<'a> LoneMap<'a> {
    const fn new(recipe: &'a mut Recipe, tiles: Option<&'a [OwnTile]>) -> Self {
        Self {
            recipe,
            tiles,
            outline: Outline::new(),
            has_root: false,
            has_map: false,
            rules: Rules::CLASSIC,
            builder: RecipeBuilder::new(Size::NONE),
            names: NameCount(0),
            identity: Identity::new(),
        }
    }

    fn read(&mut self, text: &str, tokenizer: &mut SmallTokenizer) -> Result<Stop, ScenarioError> {
        tokenizer.go_to(Bookmark::START);
        let mut position = Position::START;
        while let Some((token, after)) = tokenizer.next(text, &VOCABULARY, None)? {
            match token {
                Token::Tag(element) => {
                    if element.form != Form::Closing {
                        self.open(element)?;
                    }
                    if element.form != Form::Opening {
                        self.close(element)?;
                    }
                    if Kind::of(element) == Kind::Tile && self.tiles.is_none() {
                        return Ok(Stop::AtATile);
                    }
                }
                Token::Symbols(symbols) => {
                    for (symbol, position) in symbols.bytes().zip(position.onwards()) {
                        self.draw(symbol.into(), position)?;
                    }
                }
                Token::Character(character) => self.draw(character, position)?,
                Token::Declaration if self.has_root => {
                    return Err(position.error(ScenarioFault::LateDeclaration));
                }
                Token::Declaration | Token::Ignored => {}
            }
            position = after.position;
        }
        if self.outline.0.last().is_some_and(|open| open.name == IMPLIED_ROOT.name) {
            self.end_root(IMPLIED_ROOT.position)?;
            self.outline.0.clear();
        }
        self.outline.finish(position, self.has_root).map(|()| Stop::AtTheEnd)
    }

    fn open(&mut self, element: &Element) -> Result<(), ScenarioError> {
        let (recipe, identity, position) =
            (&mut *self.recipe, &mut self.identity, element.position);
        if !self.has_root && Kind::of(element) != Kind::Scenario {
            self.outline.push(IMPLIED_ROOT)?;
        }
        let kind = self.outline.open(element, core::mem::replace(&mut self.has_root, true))?;
        match kind {
            Kind::Scenario => self.rules = headings::read_terms(element)?.rules,
            Kind::Map if self.has_map => {
                return Err(needs_scenario("A second", element.name, position));
            }
            Kind::Map => {
                refuse(element, &["from"])?;
                headings::read_map(element, recipe, 1, Use::TerrainOnly, identity)?;
                self.builder.begin(recipe, position);
                self.has_map = true;
            }
            Kind::Tile => {}
            Kind::Step(row) => {
                let context = &mut ReadContext {
                    size: recipe.size,
                    map: 0,
                    rules: self.rules,
                    own_tiles: self.tiles.unwrap_or_default(),
                    town_names: &mut self.names,
                    script: &mut NoStory,
                };
                self.builder.add_step(row, element, recipe, context)?;
            }
            Kind::Repeat | Kind::OneOf | Kind::Group => {
                let block = read_block(kind, element, self.rules)?;
                self.builder.begin_block(block, position, recipe, identity)?;
            }
            Kind::Shuffle | Kind::Fork | Kind::Define | Kind::Call | Kind::Page(_) => {
                return Err(needs_scenario("The element", element.name, position));
            }
        }
        Ok(())
    }

    fn close(&mut self, element: &Element) -> Result<(), ScenarioError> {
        let closed = self.outline.ended_by(element)?;
        self.outline.0.pop();
        match closed.kind {
            Kind::Scenario => self.end_root(closed.position),
            Kind::Step(_) => self.builder.end_step(self.recipe, &mut self.identity),
            Kind::Repeat | Kind::OneOf | Kind::Group => {
                self.builder.end_block(self.recipe, &mut self.identity)
            }
            _ => Ok(()),
        }
    }

    fn draw(&mut self, character: char, position: Position) -> Result<(), ScenarioError> {
        let tiles = self.tiles.unwrap_or_default();
        self.builder.add_text(character, position, self.recipe, tiles, &mut self.identity)
    }

    fn end_root(&self, position: Position) -> Result<(), ScenarioError> {
        if self.has_map { Ok(()) } else { Err(position.error(ScenarioFault::NoMap)) }
    }
}

/// Numbers the names without keeping them. A recipe has fewer steps than this can count.
struct NameCount(u8);

impl NameList for NameCount {
    fn add_name(&mut self, value: Value, _: u8) -> Result<Option<u8>, ScenarioError> {
        let number = (!value.trimmed().is_empty()).then_some(self.0);
        self.0 += u8::from(number.is_some());
        Ok(number)
    }

    fn add_address(&mut self, value: Value, _: u8) -> Result<Option<u8>, ScenarioError> {
        Err(needs_scenario("The attribute", value.attribute, value.position))
    }
}

/// Refuses any words.
struct NoStory;

impl Storyteller for NoStory {
    fn add_town(&mut self, element: &Element) -> Result<Lines, ScenarioError> {
        refuse(element, &["who", "face", "says", "thanks", "cargo"]).map(|()| Lines::NONE)
    }

    fn add_outpost(&mut self, element: &Element) -> Result<Lines, ScenarioError> {
        refuse(element, &["name", "says"]).map(|()| Lines::NONE)
    }
}

/// Fails if `element` has any of these `attributes`.
fn refuse(element: &Element, attributes: &[&str]) -> Result<(), ScenarioError> {
    let found = attributes.iter().find_map(|name| element.get(name));
    found.map_or(Ok(()), |value| {
        Err(needs_scenario("The attribute", value.attribute, value.position))
    })
}

fn needs_scenario(what: &'static str, name: &'static str, position: Position) -> ScenarioError {
    position.error(ScenarioFault::NeedsScenario { what, name })
}
