//! The sheets of those who get the mail.

use super::sheet;
use crate::picture::Sheet;

/// The sheets that become `Image`s.
pub const SPRITES: &[Sheet] = &[sheet("face", (48, 48), (4, 4))];
