//! JSON at any nesting. Each list of words or of records is a sheet, named by the key above it.

use std::collections::HashSet;

use serde_json::{Deserializer, Map, Value};

use crate::import::Problem;
use crate::import::collector::Collector;
use crate::import::imported::is_a_label;
use crate::import::limits::{Budget, MAX_CELLS, too_many};
use crate::import::names::{self, Role, is_for};
use crate::import::options::Column;
use crate::import::sheet::{SAMPLE, Sheet, mostly};
use crate::language::tr;
use crate::rules::text::excerpt;

type Object = Map<String, Value>;
type Pair<'a> = (&'a String, &'a Value);

/// A record's further fields are not read.
const MOST_FIELDS: usize = 64;

/// Without the comments or the Markdown fence that copying brings along.
fn body(text: &str) -> &str {
    let is_wrapping =
        |line: &&str| line.starts_with("//") || line.starts_with("```") || line.trim().is_empty();
    let lines = text.split_inclusive('\n');
    let top: usize = lines.take_while(is_wrapping).map(str::len).sum();
    text[top..].trim().trim_end_matches('`')
}

/// Not "[Animals]" or "[ ] apple", which start typed lists.
pub fn is_json(text: &str) -> bool {
    let text = body(text);
    let Some(inside) = text.strip_prefix('[').map(str::trim_start) else {
        return text.starts_with('{') && !text.starts_with("{{");
    };
    let first_line = text.lines().next().unwrap_or(text).trim_end();
    inside.is_empty()
        || inside == "]"
        || inside.starts_with(['"', '\'', '“', '{', '[', '/'])
        || first_line == "["
        || first_line.contains(',') && !first_line.contains("] ")
}

pub fn read(
    text: &str,
    column: Column<'_>,
    collector: &mut Collector,
) -> Result<Vec<Sheet>, Problem> {
    // The whole tree is built before any entry is counted, and a container costs as much as three
    // cells.
    if text.matches(',').count() + 2 * text.matches(['{', '[']).count() > MAX_CELLS {
        return Err(too_many());
    }
    // One value after another is JSON Lines.
    let values: Result<Vec<Value>, _> = Deserializer::from_str(body(text)).into_iter().collect();
    let values = values.map_err(|why| {
        tr!(
            "its JSON is broken: {why}. Check its brackets, commas and double quotes.",
            why
        )
    })?;
    collector.counts_rows = true;
    let mut walker = Walker {
        column,
        collector,
        sheets: Vec::new(),
        budget: Budget::default(),
        items: 0,
    };
    match &values[..] {
        [only] => walker.walk(only, "")?,
        lines => walker.walk_array(lines, "")?,
    }
    let sheets = walker.sheets;
    let mut in_sheets: HashSet<&str> = HashSet::new();
    for sheet in &sheets {
        in_sheets.extend(
            sheet
                .rows
                .iter()
                .flat_map(|row| &row.cells)
                .map(String::as_str),
        );
    }
    values
        .iter()
        .for_each(|value| offer_the_rest(value, &in_sheets, collector));
    Ok(sheets)
}

/// Whatever the walk passed over.
fn offer_the_rest(value: &Value, in_sheets: &HashSet<&str>, collector: &mut Collector) {
    let offer = |inner| offer_the_rest(inner, in_sheets, collector);
    match value {
        Value::Array(items) => items.iter().for_each(offer),
        Value::Object(object) => object.values().for_each(offer),
        Value::String(text) if !in_sheets.contains(text.as_str()) => collector.offer(text),
        _ => {}
    }
}

struct Walker<'a> {
    column: Column<'a>,
    collector: &'a mut Collector,
    sheets: Vec<Sheet>,
    budget: Budget,
    items: usize,
}

impl Walker<'_> {
    fn walk(&mut self, value: &Value, category: &str) -> Result<(), Problem> {
        match value {
            Value::Array(items) => self.walk_array(items, category),
            Value::Object(object) => self.walk_object(object, category),
            _ => Ok(()),
        }
    }

    fn walk_array(&mut self, items: &[Value], category: &str) -> Result<(), Problem> {
        let is_a_wrapping =
            |object: &Object| items.len() == 1 && object.len() == 1 && !is_record(object);
        let is_group = |item: &Value| match item {
            Value::Object(object) => self.holds_lists(object) || is_a_wrapping(object),
            Value::Array(cells) => cells.iter().any(is_container),
            _ => false,
        };
        if items.iter().take(SAMPLE).any(is_group) {
            return items.iter().try_for_each(|item| self.walk(item, category));
        }
        let fields = fields_of(items.iter());
        let rows = items.iter().map(|item| cells(item, &fields));
        self.add_sheet(category, fields.clone(), rows)
    }

    fn walk_object(&mut self, object: &Object, outer: &str) -> Result<(), Problem> {
        // In order of their keys, on which `--seed` depends.
        let mut pairs: Vec<Pair<'_>> = object.iter().collect();
        pairs.sort_by_key(|(key, _)| *key);
        let values = || pairs.iter().map(|(_, value)| *value);
        let is_one_record = |fields: &Object| is_record(fields) && !self.holds_lists(fields);
        let has_a_word = object.keys().any(|key| is_for(key, Role::Word));
        if has_a_word && !self.holds_lists(object) && object.len() <= 3 {
            self.walk_array(&[object.clone().into()], outer)
        } else if !values().any(is_container) {
            check_glossary(object)?;
            self.add_sheet(outer, Vec::new(), pairs.into_iter().map(pair))
        } else if values().all(|value| value.as_object().is_some_and(is_one_record)) {
            let fields = fields_of(values());
            let header = [vec![String::new()], fields.clone()].concat();
            let row = |&(key, record): &Pair<'_>| [vec![key.clone()], cells(record, &fields)];
            self.add_sheet(outer, header, pairs.iter().map(|each| row(each).concat()))
        } else {
            let label = label(object, Role::Category).or(label(object, Role::Label));
            self.walk_groups(pairs, label.unwrap_or(outer))
        }
    }

    /// Lists under their categories' names, or one list beside details about it.
    fn walk_groups(&mut self, mut groups: Vec<Pair<'_>>, category: &str) -> Result<(), Problem> {
        let has_details = groups.iter().any(|(_, value)| !is_container(value));
        groups.retain(|(_, value)| is_container(value));
        let has_the_list = groups.iter().any(|(key, _)| self.is_the_list(key));
        if !has_the_list && has_details && groups.iter().any(|(_, group)| group.is_object()) {
            return Err(settings());
        }
        for &(key, group) in &groups {
            // A key that is only a wrapper or a number leaves its words in the outer category.
            let says_nothing = names::is_wrapper(key) || !key.contains(char::is_alphabetic);
            let name = if says_nothing { category } else { key };
            match group {
                _ if has_the_list && !self.is_the_list(key) || key == "tags" => {
                    let remark = tr!("\"{key}\" was not read as words.", key = excerpt(key, 30));
                    self.collector.guess(
                        remark,
                        Some(key.as_str()).filter(|key| group.is_array() && is_a_label(key)),
                    );
                }
                _ => self.walk(group, name)?,
            }
        }
        Ok(())
    }

    fn is_the_list(&self, key: &str) -> bool {
        names::is_wrapper(key)
            || matches!(self.column, Column::Named(name) if name.eq_ignore_ascii_case(key))
    }

    /// As against a record, whose lists are the hints or the tags of its one word.
    fn holds_lists(&self, object: &Object) -> bool {
        let (lists, texts): (Vec<_>, Vec<_>) =
            object.iter().partition(|(_, value)| is_container(value));
        let is_a_title = |key: &str| {
            matches!(names::role_of(key), Some(Role::Category | Role::Other))
                || ["name", "title"].contains(&key)
        };
        let is_unnamed_list =
            |(key, value): &Pair<'_>| value.is_array() && names::role_of(key).is_none();
        !object.get("word").is_some_and(Value::is_string)
            && (lists.iter().any(|(key, _)| self.is_the_list(key))
                || lists.iter().any(is_unnamed_list)
                    && texts.iter().all(|(key, _)| is_a_title(key)))
    }

    fn add_sheet(
        &mut self,
        name: &str,
        header: Vec<String>,
        rows: impl Iterator<Item = Vec<String>>,
    ) -> Result<(), Problem> {
        let mut sheet = Sheet::new(&excerpt(name, 100), Some(header));
        for cells in rows {
            self.items += 1;
            self.budget.spend(1, cells.len(), 0)?;
            sheet.push(self.items, cells);
        }
        self.sheets
            .extend(Some(sheet).filter(|sheet| !sheet.rows.is_empty()));
        Ok(())
    }
}

fn label(object: &Object, role: Role) -> Option<&str> {
    let mut named = object.iter().filter(|(key, _)| is_for(key, role));
    named.find_map(|(_, value)| value.as_str())
}

/// Its keys are words, so they are not written as a program's names are, and its values are alike.
fn check_glossary(object: &Object) -> Result<(), Problem> {
    let is_a_hump = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    let is_a_name = |key: &String| {
        ["name", "version", "description", "author", "license"].contains(&key.as_str())
            || key.contains(['_', '@', '$'])
            || key.as_bytes().windows(2).any(is_a_hump)
    };
    let is_text = |value: &Value| value.is_string() || value.is_null();
    let is_alike = object.values().all(is_text) || object.values().all(Value::is_number);
    let is_a_glossary = is_alike && !mostly(object.keys().take(SAMPLE), is_a_name);
    is_a_glossary.then_some(()).ok_or_else(settings)
}

/// Half of its keys or more are names that fields have.
fn is_record(object: &Object) -> bool {
    let roles = object.keys().take(SAMPLE).map(|key| names::role_of(key));
    !object.is_empty() && !mostly(roles, |role| role.is_none())
}

fn is_container(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

/// The keys of the first records, in the order that they are written.
fn fields_of<'a>(records: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let mut fields: Vec<String> = Vec::new();
    let records = records.take(SAMPLE).filter_map(Value::as_object);
    for key in records.flat_map(Map::keys) {
        if fields.len() < MOST_FIELDS && !fields.contains(key) {
            fields.push(key.clone());
        }
    }
    fields
}

fn pair((key, value): Pair<'_>) -> Vec<String> {
    vec![key.clone(), text_of(value)]
}

fn cells(item: &Value, fields: &[String]) -> Vec<String> {
    match item {
        Value::Object(_) => fields.iter().map(|field| text_of(&item[field])).collect(),
        Value::Array(cells) => cells.iter().map(text_of).collect(),
        _ => vec![text_of(item)],
    }
}

/// The text itself, or the first of several.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Array(several) => several.first().map(text_of).unwrap_or_default(),
        _ => String::new(),
    }
}

fn settings() -> Problem {
    tr!("its JSON looks like settings, not words.") + " " + &tr!("Put the words in an array.")
}
