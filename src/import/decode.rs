//! From bytes to text with `\n` line endings.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

use super::Problem;
use super::collector::Collector;
use crate::language::tr;
use crate::rules::text::without_escapes;

/// The detector is slow, and needs no more than this.
const EVIDENCE: usize = 1 << 20;

pub fn to_text(bytes: &[u8], collector: &mut Collector) -> Result<String, Problem> {
    if bytes.starts_with(b"%PDF-") {
        return Err(not_a_list(tr!("it is a PDF file, not a plain list.")));
    } else if bytes.starts_with(br"{\rtf") {
        return Err(not_a_list(tr!("it is an RTF file, not a plain list.")));
    }
    let mut guess = UTF_8;
    if str::from_utf8(bytes).is_err() {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(EVIDENCE)], bytes.len() <= EVIDENCE);
        // Its hint is a country's domain, and each of our languages has the code of one.
        guess = detector.guess(collector.language.map(str::as_bytes), Utf8Detection::Deny);
    }
    let (text, used, _) = guess.decode(bytes);
    if is_binary(&text) {
        return Err(not_a_list(tr!("it is binary data, not a list of words.")));
    }
    if used.output_encoding() != UTF_8 {
        collector.list.is_in_a_code_page = true;
        collector.remark(tr!(
            "Read as {encoding}. If any letters look wrong, save the list as UTF-8.",
            encoding = used.name()
        ));
    }
    Ok(tidied(&text))
}

pub fn not_a_list(cause: String) -> Problem {
    cause + " " + &tr!("Save it as .docx, .xlsx, or plain text in UTF-8, and use that file.")
}

/// One kind of line ending and of space, and no colors copied from a terminal.
fn tidied(text: &str) -> String {
    let is_untidy = |each: char| match each {
        ' '..='~' | '\n' | '\t' => false,
        _ => each.is_control() || each.is_whitespace(),
    };
    if !text.contains(is_untidy) {
        return text.into();
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    // In a table these may stand inside a cell.
    let is_a_table = text.contains([',', ';', '\t']);
    let tidy = |each: char| match each {
        '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' if !is_a_table => '\n',
        '\r' => '\n',
        '\u{80}'.. if each.is_whitespace() => ' ',
        _ => each,
    };
    without_escapes(&text.chars().map(tidy).collect::<String>())
}

/// A list may hold a few control codes by accident, but not one in every twenty characters.
fn is_binary(text: &str) -> bool {
    let start = || text.trim_end_matches('\0').chars().take(4096);
    let is_code = |each: &char| each.is_control() && !each.is_whitespace() && *each != '\x1B';
    start().filter(is_code).count() > 2 + start().count() / 20
}
