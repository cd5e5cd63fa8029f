//! JSON: arrays of words, lists by category, or objects with a word and a hint, at any nesting.

use serde_json::{Deserializer, Map, Value};

use super::collector::{Collector, MAX_ENTRIES, Place, too_many};
use super::names::{self, Role};
use super::{Column, Reading, mostly, word_count};
use crate::rules::text;

type Object = Map<String, Value>;

/// An object with more fields than this is a glossary, even if one of its words is "word".
const MOST_FIELDS: usize = 30;
/// Not "[Animals]" or "[ ] apple", which start typed lists.
pub fn is_json(text: &str) -> bool {
    let text = text.trim();
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else {
        return text.starts_with('{');
    };
    let first_line = text.lines().next().unwrap_or(text).trim_end();
    inside.is_empty()
        || inside == "]"
        || inside.starts_with(['"', '\'', '“', '{', '[', '/'])
        || first_line == "["
        || first_line.contains(',') && !first_line.contains("] ")
}

pub fn read(text: &str, column: Column<'_>, found: &mut Collector) -> Reading {
    // The whole tree is built before any entry is counted.
    if text.matches(['{', '[']).nth(MAX_ENTRIES).is_some() {
        return Err(too_many());
    }
    let mut reader = Reader {
        column,
        word_field: None,
        clue_field: None,
        items: 0,
        found,
    };
    // One value after another is JSON Lines.
    for value in Deserializer::from_str(text).into_iter::<Value>() {
        let value = value.map_err(|why| {
            format!("its JSON is broken: {why}. Check its brackets, commas and double quotes.")
        })?;
        match value
            .as_object()
            .filter(|object| column == Column::Unsaid && is_glossary(object))
        {
            Some(glossary) => glossary
                .iter()
                .for_each(|(key, value)| reader.add_pair(key, value, "")),
            None => reader.walk(&value, ""),
        }
    }
    let shown = |field: &str| text::excerpt(field, 30);
    let clues = reader
        .clue_field
        .map(|field| format!(", clues from {}", shown(&field)));
    match (reader.word_field, column) {
        (Some(field), _) => Ok(format!(
            "from JSON field {}{}",
            shown(&field),
            clues.unwrap_or_default()
        )),
        (None, Column::Named(name)) => Err(format!(
            "it has no field \"{}\". Name another, or leave out --column.",
            shown(name)
        )),
        (None, _) => Ok("from JSON".into()),
    }
}

struct Reader<'a> {
    column: Column<'a>,
    word_field: Option<String>,
    clue_field: Option<String>,
    items: usize,
    found: &'a mut Collector,
}

impl Reader<'_> {
    fn walk(&mut self, value: &Value, category: &str) {
        match value {
            Value::Array(items) if self.column != Column::All && items.iter().all(is_pair) => {
                self.found.doubt("Each pair was read as a word and its clue. If both are words, add --column all.");
                items
                    .iter()
                    .for_each(|pair| self.add(&pair[0], category, first_text(&pair[1])));
            }
            Value::Array(items) => {
                self.settle_unnamed_field(items);
                items.iter().for_each(|item| self.walk(item, category));
            }
            Value::Object(object) => self.walk_object(object, category),
            _ => self.add(value, category, ""),
        }
    }

    fn walk_object(&mut self, object: &Object, outer: &str) {
        let category = text_field(object, &[Role::Category]).map_or(outer, |(_, name)| name);
        let clue = text_field(object, &[Role::Clue, Role::MaybeClue]);
        if let Some((field, word)) = self.word_in(object) {
            self.word_field.get_or_insert_with(|| field.clone());
            self.clue_field = self
                .clue_field
                .take()
                .or(clue.map(|(field, _)| field.to_owned()));
            self.add(word, category, clue.map_or("", |(_, clue)| clue));
        } else if object.values().any(is_container) {
            let name = text_field(object, &[Role::Category, Role::MaybeWord]);
            self.walk_groups(object, name.map_or(outer, |(_, name)| name));
        } else if self.word_field.is_some() {
            self.add(&Value::Null, category, "");
        } else {
            object
                .iter()
                .for_each(|(key, value)| self.add_pair(key, value, outer));
        }
    }

    /// Lists under their categories' names, or a list beside details about it.
    fn walk_groups(&mut self, object: &Object, category: &str) {
        let groups = || object.iter().filter(|(_, value)| is_container(value));
        let is_the_list = |key: &str| match self.column {
            Column::Named(name) => key.eq_ignore_ascii_case(name),
            _ => key.eq_ignore_ascii_case("words"),
        };
        let the_list = groups().find(|(key, _)| is_the_list(key));
        match (the_list, groups().find(|(key, _)| is_detail(key))) {
            (Some((key, Value::Array(words))), clues) if words.iter().all(Value::is_string) => {
                if groups().any(|(other, _)| {
                    other != key && !is_detail(other) && !is_about_the_list(other)
                }) {
                    self.found.doubt(
                        "Only one of its lists was read. For another, add --column and its name.",
                    );
                }
                if self.column != Column::Unsaid {
                    self.word_field = Some(key.clone());
                }
                let clues = clues
                    .filter(|(key, _)| *key != "tags")
                    .map_or(&Value::Null, |(_, clues)| clues);
                for (number, word) in words.iter().enumerate() {
                    self.add(word, category, first_text(&clues[number]));
                }
            }
            _ => groups().for_each(|(key, group)| self.walk_group(key, group, category)),
        }
    }

    fn walk_group(&mut self, key: &str, group: &Value, category: &str) {
        let name = key.to_lowercase();
        let is_a_level =
            ["easy", "medium", "normal", "hard"].contains(&name.as_str()) && !category.is_empty();
        let is_only_a_wrapper = names::is_wrapper(key) && word_count(key) == 1;
        let about_one_word = group
            .as_object()
            .filter(|fields| self.word_in(fields).is_none() && !holds_words(fields));
        if let Some((fields, (_, clue))) =
            about_one_word.and_then(|fields| Some((fields, text_field(fields, &[Role::Clue])?)))
            && !is_about_the_list(key)
        {
            let category = text_field(fields, &[Role::Category]).map_or(category, |(_, name)| name);
            self.add(&key.into(), category, clue);
        } else if is_a_level || is_only_a_wrapper || !key.contains(char::is_alphabetic) {
            self.walk(group, category);
        } else if !(is_about_the_list(key) && (group.is_object() || name == "tags")) {
            self.walk(group, key);
        }
    }

    /// `"comet": "Has a tail"`, `"comet": 1`, `"1": "comet"` or `"FR": "France"`.
    fn add_pair(&mut self, key: &str, value: &Value, category: &str) {
        let is_a_code = key.len() == 2 && key.chars().all(char::is_uppercase) && value.is_string();
        if key.contains(char::is_alphabetic) && !is_a_code {
            self.add(&key.into(), category, first_text(value));
        } else {
            self.add(value, category, "");
        }
    }

    fn word_in<'v>(&self, object: &'v Object) -> Option<(&'v String, &'v Value)> {
        let mut fields = object.iter().filter(|(_, value)| !is_container(value));
        if let Column::Named(name) = self.column {
            return fields.find(|(key, _)| key.to_lowercase() == name.to_lowercase());
        }
        if object.len() > MOST_FIELDS {
            return None;
        }
        let called = |role| {
            fields
                .clone()
                .find(|(key, _)| names::role_of(key) == Some(role))
        };
        let holds_a_list = || {
            object
                .iter()
                .any(|(key, value)| is_container(value) && !is_detail(key))
        };
        let as_before = || {
            fields
                .clone()
                .find(|(key, _)| self.word_field.as_ref() == Some(key))
        };
        let certain =
            called(Role::Word).filter(|(_, value)| value.is_string() || !holds_words(object));
        certain.or_else(|| {
            as_before()
                .or_else(|| called(Role::MaybeWord))
                .filter(|_| !holds_a_list())
        })
    }

    /// In records whose fields have unfamiliar names, the shortest text is taken for the word.
    fn settle_unnamed_field(&mut self, items: &[Value]) {
        let Some(Value::Object(first)) = items.first() else {
            return;
        };
        let is_record = first.len() > 1 && !first.values().any(is_container);
        if self.column != Column::Unsaid || !is_record || self.word_in(first).is_some() {
            return;
        }
        let fields = first.iter().filter(|(key, value)| {
            names::role_of(key).is_none() && first_text(value).contains(char::is_alphabetic)
        });
        if let Some((field, _)) = fields.min_by_key(|(_, value)| word_count(first_text(value))) {
            self.found.doubt(
                "No field is called word. To play another field, add --column and its name.",
            );
            self.word_field = Some(field.clone());
        }
    }

    fn add(&mut self, word: &Value, category: &str, clue: &str) {
        self.items += 1;
        let place = Place::Item(self.items);
        match word {
            Value::String(word) => self.found.add(place, word, category, clue),
            Value::Null => self.found.skip(place, "", "it has no word"),
            other => self.found.skip(place, &other.to_string(), "it is not text"),
        }
    }
}

fn is_about_the_list(key: &str) -> bool {
    ["meta", "metadata", "info", "settings", "config", "tags"]
        .contains(&key.to_lowercase().as_str())
}

fn holds_words(object: &Object) -> bool {
    object
        .iter()
        .any(|(key, value)| is_container(value) && names::is_wrapper(key))
}

/// A lone object of texts, most of them under names that no record would use.
fn is_glossary(object: &Object) -> bool {
    object.len() > 3
        && object.values().all(Value::is_string)
        && mostly(object.keys(), |key| names::role_of(key).is_none())
}

fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// A field that says more about one word, such as its hints or tags.
fn is_detail(key: &str) -> bool {
    matches!(names::role_of(key), Some(Role::Clue | Role::MaybeClue)) || key == "tags"
}

fn is_pair(value: &Value) -> bool {
    matches!(value.as_array().map(Vec::as_slice), Some([Value::String(_), second]) if !is_container(second))
}

/// The text itself, or the first of several.
fn first_text(value: &Value) -> &str {
    value.as_str().or_else(|| value[0].as_str()).unwrap_or("")
}

/// The name and text of a field with the earliest of `roles` that any has.
fn text_field<'v>(object: &'v Object, roles: &[Role]) -> Option<(&'v str, &'v str)> {
    let fields = || {
        let is_one_text = |key: &str, value: &Value| value.is_string() || is_detail(key);
        let fields = object
            .iter()
            .take(MOST_FIELDS)
            .filter(move |(key, value)| is_one_text(key, value));
        fields.map(|(key, value)| (key.as_str(), first_text(value)))
    };
    roles.iter().find_map(|&role| {
        fields().find(|(key, text)| !text.is_empty() && names::role_of(key) == Some(role))
    })
}
