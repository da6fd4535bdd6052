//! Finds the end of markup that says nothing: a comment, an instruction or a DOCTYPE.

use crate::error::ScenarioFault;

/// How far the tidier has come through such markup.
#[derive(Clone, Copy)]
pub(super) enum Aside {
    Comment { dashes: usize },
    Instruction { follows_question_mark: bool },
    Doctype { quote: Option<char>, is_in_brackets: bool },
}

impl Aside {
    pub const COMMENT: Self = Self::Comment { dashes: 0 };
    pub const DOCTYPE: Self = Self::Doctype { quote: None, is_in_brackets: false };

    /// What messages call it, and what ends it.
    pub const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Comment { .. } => ("comment", "-->"),
            Self::Instruction { .. } => ("instruction", "?>"),
            Self::Doctype { .. } => ("DOCTYPE", ">"),
        }
    }

    /// The state after one more `character`, unless that ends it.
    #[inline(always)]
    pub fn after(self, character: char) -> Result<Option<Self>, ScenarioFault> {
        Ok(Some(match (self, character) {
            (Self::Comment { dashes: 2.. }, '>')
            | (Self::Instruction { follows_question_mark: true }, '>')
            | (Self::Doctype { quote: None, is_in_brackets: false }, '>') => return Ok(None),
            (Self::Comment { dashes }, '-') => Self::Comment { dashes: dashes + 1 },
            (Self::Comment { .. }, _) => Self::COMMENT,
            (Self::Instruction { .. }, _) => {
                Self::Instruction { follows_question_mark: character == '?' }
            }
            (Self::Doctype { is_in_brackets: true, .. }, ']') => Self::DOCTYPE,
            (Self::Doctype { is_in_brackets: true, .. }, ' ') => self,
            // Entities and defaults would change what the rest of the file means.
            (Self::Doctype { is_in_brackets: true, .. }, _) => {
                return Err(ScenarioFault::Declarations);
            }
            (Self::Doctype { quote: Some(quote), .. }, _) if character == quote => Self::DOCTYPE,
            (Self::Doctype { quote: None, .. }, '<') => return Err(ScenarioFault::TagNotEnded),
            (Self::Doctype { quote: None, .. }, _) => Self::Doctype {
                quote: matches!(character, '"' | '\'').then_some(character),
                is_in_brackets: character == '[',
            },
            (Self::Doctype { .. }, _) => self,
        }))
    }
}
