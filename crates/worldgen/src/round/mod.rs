//! Makes a round of a world's maps: what each way offers, and a proof of each front and contract.

mod order;
mod perks;
mod terms;
mod tours;

pub(crate) use perks::deal_perks;
pub(crate) use terms::settle_terms;
pub(crate) use tours::Tourer;
