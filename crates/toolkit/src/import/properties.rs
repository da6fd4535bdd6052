//! The custom properties of a Tiled map or object, whose names are read in any letter case.

use tiled::PropertyValue;

/// Names and values, in the order of the names.
pub struct Properties(Vec<(String, PropertyValue)>);

impl Properties {
    pub fn of(properties: &tiled::Properties) -> Self {
        let mut all = Vec::from_iter(properties.clone());
        all.sort_by(|one, other| one.0.cmp(&other.0));
        Self(all)
    }

    pub fn get(&self, name: &str) -> Option<&PropertyValue> {
        self.find(name).map(|(_, value)| value)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The value of `name` as text, if it is of a type that has some.
    pub fn text(&self, name: &str) -> Option<String> {
        match self.get(name)? {
            PropertyValue::StringValue(text) => Some(text.clone()),
            PropertyValue::BoolValue(is_true) => Some(is_true.to_string()),
            PropertyValue::IntValue(number) => Some(number.to_string()),
            PropertyValue::FloatValue(number) => Some(number.to_string()),
            PropertyValue::ObjectValue(id @ 1..) => Some(format!("object {id}")),
            _ => None,
        }
    }

    /// A warning for each that is not read, and whose name is a slip away from a `known` one.
    pub fn slips<'a>(&'a self, known: &'a [&str]) -> impl Iterator<Item = String> + 'a {
        self.0.iter().filter_map(move |(written, _)| {
            let distance = |name| strsim::osa_distance(&written.trim().to_lowercase(), name);
            let name = known.iter().min_by_key(|name| distance(name))?;
            let is_read = self.find(name).is_some_and(|(read, _)| read == written);
            (!is_read && is_slip(&written.trim().to_lowercase(), name)).then(|| {
                format!("the property \"{written}\" is left out. Did you mean \"{name}\"?")
            })
        })
    }

    fn find(&self, name: &str) -> Option<&(String, PropertyValue)> {
        let exact = self.0.iter().find(|(written, _)| written == name);
        exact.or_else(|| self.0.iter().find(|(it, _)| it.trim().eq_ignore_ascii_case(name)))
    }
}

/// Whether what is `written` is `name`, or so near that it was meant to be.
pub fn is_slip(written: &str, name: &str) -> bool {
    strsim::osa_distance(written, name) <= 1 + name.len() / 6
}
