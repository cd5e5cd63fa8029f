//! What a document's named styles make of a paragraph. A style goes by its name, which is English
//! in every language's Word, and not by its id, which is not.

use std::collections::HashMap;

use quick_xml::events::BytesStart;

use super::document::Role;
use super::xml::{self, Piece};
use crate::import::Problem;

/// Styles can be based on each other in a circle.
const LONGEST_DESCENT: usize = 10;

#[derive(Default)]
struct Style {
    parent: Option<String>,
    role: Option<Role>,
    is_hidden: Option<bool>,
}

#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

impl Styles {
    /// Word and OpenDocument use different tags for these, so one reader serves both.
    pub fn add(&mut self, part: &str) -> Result<(), Problem> {
        let mut current: Option<(String, Style)> = None;
        xml::walk(part, |piece| {
            match (piece, &mut current) {
                (Piece::Open("style", tag), _) => {
                    let id = xml::attribute(tag, "styleId").or(xml::attribute(tag, "name"));
                    let parent = xml::attribute(tag, "parent-style-name");
                    current = id.map(|id| {
                        (
                            id,
                            Style {
                                parent,
                                ..Style::default()
                            },
                        )
                    });
                }
                (Piece::Open(name, tag), Some((_, style))) => style.set(name, tag),
                (Piece::Close("style"), _) => self.0.extend(current.take()),
                _ => {}
            }
            Ok(())
        })
    }

    pub fn role(&self, id: &str) -> Role {
        let own_role = |id: &str| {
            self.0
                .get(id)
                .and_then(|style| style.role)
                .or(role_named(id))
        };
        self.with_ancestors(id)
            .filter_map(own_role)
            .min_by_key(|role| *role == Role::Outlined)
            .unwrap_or_default()
    }

    pub fn hides(&self, id: &str) -> bool {
        let is_hidden = |id: &str| self.0.get(id)?.is_hidden;
        self.role(id) == Role::Unread || self.with_ancestors(id).find_map(is_hidden) == Some(true)
    }

    fn with_ancestors<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a str> {
        let parent = |id: &&str| self.0.get(*id)?.parent.as_deref();
        std::iter::successors(Some(id), parent).take(LONGEST_DESCENT)
    }
}

impl Style {
    fn set(&mut self, property: &str, tag: &BytesStart<'_>) {
        let value = xml::attribute(tag, "val").unwrap_or_default();
        match property {
            "name" => self.role = role_named(&value),
            "basedOn" => self.parent = Some(value),
            "numId" if value != "0" => self.role = self.role.or(Some(Role::Item)),
            "outlineLvl" if value != BODY_LEVEL => self.role = self.role.or(Some(Role::Outlined)),
            "vanish" => self.is_hidden = Some(is_on(&value)),
            "text-properties" | "table-properties" => {
                self.is_hidden = xml::attribute(tag, "display")
                    .map(|display| display == "none" || display == "false");
            }
            _ => {}
        }
    }
}

/// The level in Word's outline that means no heading.
pub const BODY_LEVEL: &str = "9";

/// One of Word's switches is on unless its value says otherwise.
pub fn is_on(value: &str) -> bool {
    !["0", "false", "off"].contains(&value)
}

fn role_named(name: &str) -> Option<Role> {
    // OpenDocument writes a space as `_20_`.
    let name = name.replace("_20_", "").replace(' ', "").to_lowercase();
    match name.trim_end_matches(char::is_numeric) {
        "heading" | "title" | "subtitle" => Some(Role::Heading),
        "listnumber" | "listbullet" => Some(Role::Item),
        "toc" | "tocheading" | "placeholdertext" => Some(Role::Unread),
        _ => None,
    }
}
