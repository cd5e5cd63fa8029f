//! Flash cards hold HTML, and a player should see only its text.

/// Older exports from Anki hold HTML without saying so.
pub fn strip_if_any(cell: &mut String) {
    let signs = ["</", "<br", "&nbsp;", "[sound:"];
    if signs.iter().any(|sign| cell.contains(sign)) {
        strip(cell);
    }
}

pub fn strip(cell: &mut String) {
    let blocks = ["<br", "<div", "</div", "<li", "<p"].iter();
    let spaced = blocks.fold(std::mem::take(cell), |html, tag| {
        html.replace(tag, &format!(" {tag}"))
    });
    let text = without(&without(&spaced, "<", '>'), "[sound:", ']');
    *cell = html_escape::decode_html_entities(&text).into_owned();
}

/// `text` with everything from each `open` to its `close` left out.
fn without(text: &str, open: &str, close: char) -> String {
    let mut parts = text.split(open);
    let mut kept = parts.next().unwrap_or("").to_owned();
    for part in parts {
        match part
            .split_once(close)
            .filter(|(tag, _)| !tag.contains('\n'))
        {
            Some((_, after)) => kept += after,
            None => kept.extend([open, part]),
        }
    }
    kept
}
