//! What the crank and the d-pad do to a height or a course.

pub mod burner;
pub mod lever;
pub mod steering;
