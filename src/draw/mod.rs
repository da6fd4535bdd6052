//! One-bit drawing: frames, pictures, text and terrain. It knows nothing of screens or rules.

mod frame;

pub use frame::{Frame, HEIGHT, ROW_WORDS, RowSet, WIDTH};
