//! KHangMan's KVTML, versions 1 and 2. The DTD that such a file names is never fetched.

use roxmltree::{Document, Node, ParsingOptions};

use super::Reading;
use super::collector::{Collector, Place};
use crate::rules::text;

/// KVTML is six deep, with an attribute or two a tag. The parser recurses into tags and compares
/// attributes in pairs, so it must not be given thousands of either.
const MAX_DEPTH: usize = 64;

pub fn is_markup(text: &str) -> bool {
    let start = text.trim_start().strip_prefix('<');
    start.is_some_and(|tag| {
        tag.starts_with(['?', '!']) || tag.starts_with("kvtml") || tag.contains("</")
    })
}

pub fn read(text: &str, found: &mut Collector) -> Reading {
    let document = parse(text)?;
    let root = document.root_element();
    let title =
        child(root, "information").map_or(root.attribute("title"), |about| text_in(about, "title"));
    let blank_lines = text[..text.len() - text.trim_start().len()]
        .matches('\n')
        .count();
    let (mut line, mut counted_to) = (1 + blank_lines, 0);
    for entry in root.descendants() {
        let (word, clue) = match (entry.tag_name().name(), child(entry, "translation")) {
            ("e", _) => (text_in(entry, "o"), text_in(entry, "t")),
            ("entry", Some(first)) => {
                let second = || text_in(first.next_sibling_element()?, "text");
                (
                    text_in(first, "text"),
                    text_in(first, "comment").or_else(second),
                )
            }
            _ => continue,
        };
        line += document.input_text()[counted_to..entry.range().start]
            .matches('\n')
            .count();
        counted_to = entry.range().start;
        found.add(
            Place::Line(line),
            word.unwrap_or(""),
            title.unwrap_or(""),
            clue.unwrap_or(""),
        );
    }
    Ok("from a KHangMan file".into())
}

fn parse(text: &str) -> Result<Document<'_>, String> {
    if !text.contains("<kvtml") {
        return Err(
            "it is a web page or XML, but not KVTML. Save the words as plain text or CSV.".into(),
        );
    }
    let broken = |why: &str| {
        format!(
            "its KVTML is broken: {}. Mend it, or save it again.",
            text::excerpt(why, 100)
        )
    };
    // A few entities can swell to gigabytes, and no real list has any.
    if text.contains("<!ENTITY") {
        return Err(broken("it declares entities"));
    }
    if is_too_tangled(text) {
        return Err(broken(
            "its tags nest too deeply or have too many attributes",
        ));
    }
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    Document::parse_with_options(text.trim_start(), options).map_err(|why| broken(&why.to_string()))
}

fn is_too_tangled(text: &str) -> bool {
    let (mut rest, mut depth) = (text, 0_usize);
    while let Some((_, tag)) = rest.split_once('<') {
        let unparsed = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>"), ("!", ">")];
        if let Some((_, end)) = unparsed.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag.split_once(end).map_or("", |(_, after)| after);
            continue;
        }
        rest = tag;
        let before_next = tag.split('<').next().unwrap_or(tag).trim_end();
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !(before_next.ends_with("/>") && before_next.matches('>').count() == 1) {
            depth += 1;
        }
        if depth > MAX_DEPTH
            || before_next
                .matches("=\"")
                .chain(before_next.matches("='"))
                .count()
                > MAX_DEPTH
        {
            return true;
        }
    }
    false
}

fn child<'a>(parent: Node<'a, 'a>, name: &str) -> Option<Node<'a, 'a>> {
    parent.children().find(|node| node.has_tag_name(name))
}

fn text_in<'a>(parent: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    child(parent, name)?
        .text()
        .filter(|text| !text.trim().is_empty())
}
