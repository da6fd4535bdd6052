//! What lies ahead of the balloon, worked out by the step that will take it there.

pub mod aim;
pub mod peril;
pub mod plan;
pub mod range;
pub mod sight;
#[cfg(test)]
mod tests;
