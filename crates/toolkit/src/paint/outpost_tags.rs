//! Where the `outpost` elements stand in the text of a scenario, and the edits that are made to one.

use std::ops::Range;

use quick_xml::events::attributes::Attributes;
use worldgen::{Form, Token};

use super::indent_at;
use super::outline::with_plain_spaces;

const START: &str = "<outpost";

/// An `outpost` element, from its start tag to any end tag.
pub struct OutpostTag(Range<usize>);

impl OutpostTag {
    /// Each one in `text`, in order. So edits to several must be made from the last.
    pub fn all(text: &str) -> Vec<Self> {
        let mut tags = Vec::<Self>::new();
        // The text has been read, so it has no fault.
        let _ = worldgen::tokenize(&with_plain_spaces(text), |token, span| match token {
            Token::Tag(tag) if tag.name == "outpost" => match (tag.form, tags.last_mut()) {
                (Form::Closing, Some(open)) => open.0.end = span.end,
                _ => tags.push(Self(span)),
            },
            _ => {}
        });
        tags
    }

    /// Gives its attribute `name` a `value`, which needs no escaping.
    pub fn set(&self, text: &mut String, name: &str, value: &str) {
        let tag = with_plain_spaces(&text[self.0.clone()]);
        let mut attributes = Attributes::new(&tag, START.len()).map_while(Result::ok);
        match attributes.find(|it| it.key.0.eq_ignore_ascii_case(name)) {
            Some(old) => {
                let start = self.0.start + (old.value.as_ptr().addr() - tag.as_ptr().addr());
                text.replace_range(start..start + old.value.len(), value);
            }
            None => text.insert_str(self.0.start + START.len(), &format!(r#" {name}="{value}""#)),
        }
    }

    /// Takes it out, with its line if that holds nothing else.
    pub fn remove(&self, text: &mut String) {
        let Range { start, end } = self.0;
        let rest = text[end..].split_once('\n').map(|(rest, _)| rest);
        let span = match (indent_at(text, start), rest.filter(|rest| rest.trim().is_empty())) {
            (Some(indent), Some(rest)) => start - indent.len()..end + rest.len() + 1,
            _ => start..end,
        };
        text.replace_range(span, "");
    }
}
