//! The pictures of those who get the mail.

use crate::{Image, table};

/// A framed portrait of each of them.
pub static FACE: [Image; 16] = table!("face");
