//! XML as a stream of tags and text, so that no depth or number of attributes is a danger. No DTD
//! is fetched, and no entity is expanded but HTML's own.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::import::Problem;
use crate::language::tr;
use crate::rules::text::excerpt;

pub enum Piece<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub fn is_markup(text: &str) -> bool {
    let start = text.trim_start().strip_prefix('<');
    start.is_some_and(|tag| {
        tag.starts_with(['?', '!']) || tag.starts_with("kvtml") || tag.contains("</")
    })
}

/// Names come without their prefixes.
pub fn walk(
    xml: &str,
    mut visit: impl FnMut(Piece<'_>) -> Result<(), Problem>,
) -> Result<(), Problem> {
    let mut reader = Reader::from_str(xml);
    let mut depth = 0_usize;
    reader.config_mut().expand_empty_elements = true;
    loop {
        let event = reader.read_event();
        match event.map_err(|why| {
            tr!(
                "its XML is broken: {why}. Save it again.",
                why = excerpt(&why.to_string(), 100)
            )
        })? {
            Event::Start(tag) => {
                depth += 1;
                visit(Piece::Open(tag.local_name().into_inner(), &tag))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Piece::Close(tag.local_name().into_inner()))?;
            }
            Event::Text(text) => visit(Piece::Text(&text))?,
            Event::CData(text) => visit(Piece::Text(&text))?,
            Event::GeneralRef(name) => visit(Piece::Text(&decoded(&format!("&{};", &*name))))?,
            Event::DocType(text) if text.contains("<!ENTITY") => {
                return Err(tr!(
                    "its XML is broken: it declares entities. Save it again."
                ));
            }
            Event::Eof if depth > 0 => {
                return Err(tr!("its XML is broken: it is cut short. Save it again."));
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

pub fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    // The check for repeated names takes quadratic time.
    let mut all = tag.attributes();
    let attribute = all
        .with_checks(false)
        .map_while(Result::ok)
        .find(|each| each.key.local_name().into_inner() == name)?;
    Some(decoded(&attribute.value))
}

fn decoded(text: &str) -> String {
    html_escape::decode_html_entities(text).into_owned()
}
