//! From bytes to text with `\n` line endings, whatever saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1252,
};

use super::collector::Collector;
use super::error::{Kind, ListError};
use super::remark::Remark;
use super::sheet::mostly;
use crate::rules::text;

const NOT_TEXT: &[(&[u8], Kind)] = &[
    (b"%PDF-", Kind::Pdf),
    (b"{\\rtf", Kind::Rtf),
    (b"\x1F\x8B", Kind::Compressed),
    (b"\x89PNG", Kind::Picture),
    (b"\xFF\xD8\xFF", Kind::Picture),
    (b"\xFF\xFE\0\0", Kind::Utf32),
    (b"\0\0\xFE\xFF", Kind::Utf32),
];

pub fn to_text(bytes: &[u8], collector: &mut Collector) -> Result<String, ListError> {
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(ListError::NotAList(*kind));
    }
    let encoding = known_encoding(bytes).unwrap_or_else(|| {
        let guess = code_page(bytes);
        collector.remark(Remark::CodePage { name: guess.name() });
        guess
    });
    let (mut text, _) = encoding.decode_with_bom_removal(bytes);
    if encoding.is_single_byte() {
        // These are bytes that the code page has no letter for, and must not vanish unremarked.
        let is_unassigned = |each| ('\u{80}'..='\u{9F}').contains(&each);
        text = text.replace(is_unassigned, "\u{FFFD}").into();
    }
    // DOS ended its files with Ctrl-Z.
    let text = text.trim_end_matches(['\x1A', '\0']);
    let text = text.trim_start_matches('\u{FEFF}');
    if is_binary(text) {
        return Err(ListError::NotAList(Kind::Binary));
    }
    Ok(tidied(text))
}

/// One kind of line ending and of space, and no colors copied from a terminal.
fn tidied(text: &str) -> String {
    // In a table these may stand inside a cell.
    let is_a_table = text.contains([',', ';', '\t']);
    let is_a_break = |each| matches!(each, '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.replace('\r', "\n");
    if text.is_ascii() && !text.contains(['\x0B', '\x0C', '\x1B']) {
        return text;
    }
    let text = text.replace(|each| is_a_break(each) && !is_a_table, "\n");
    let text = text.replace(|each: char| !each.is_ascii() && each.is_whitespace(), " ");
    match text.contains('\x1B') {
        true => text
            .lines()
            .map(|line| text::without_escapes(line) + "\n")
            .collect(),
        false => text,
    }
}

fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let (_, declared) = start.strip_prefix("<?xml")?.split_once("encoding")?;
    let encoding = Encoding::for_label(declared.split(['"', '\'']).nth(1)?.as_bytes())?;
    // It is known by now to be no kind of Unicode, whatever it says.
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}

fn known_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| is_utf8(bytes).then_some(UTF_8))
        .or_else(|| declared_in_xml(bytes))
}

/// In UTF-16, every other byte of an alphabetic script is a very small number.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(2048);
    let is_high_half = |half: usize| mostly(pairs(), |pair| pair[half] < b'\t');
    match (is_high_half(0), is_high_half(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// A few stray bytes cost their own lines, and do not turn the whole file into a code page.
fn is_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        let characters = chunk.valid().chars();
        good += characters.filter(|each| !each.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    bad <= good
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let evidence = &bytes[start.saturating_sub(1024)..bytes.len().min(start + (1 << 18))];
    // Only Excel for the Mac still ends its lines with a lone return.
    let is_from_a_mac = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
    if is_western(evidence, WINDOWS_1252) {
        return WINDOWS_1252;
    } else if is_from_a_mac && is_western(evidence, MACINTOSH) {
        return MACINTOSH;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, false);
    detector.feed(b"\n", false);
    match detector.guess(None, Utf8Detection::Deny) {
        // The two differ in few letters, and a short list is far likelier to come from Windows.
        guess if guess == ISO_8859_2 && bytes.len() < 4096 => WINDOWS_1250,
        guess => guess,
    }
}

/// A few words give the detector little to go on, but accents that all belong to one of French,
/// Portuguese, Spanish or German, among plain letters, are no accident.
fn is_western(bytes: &[u8], encoding: &'static Encoding) -> bool {
    let text = encoding.decode_without_bom_handling(bytes).0.to_lowercase();
    let languages = ["àâçéèêëîïôœùû", "áàâãçéêíóôõú", "áéíñóúü", "äöüß"];
    let is_accented = |each: &char| !each.is_ascii() && !"’‘“”–—…•¿¡\u{A0}".contains(*each);
    let accented = || text.chars().filter(is_accented);
    let plain = text.chars().filter(char::is_ascii_alphabetic).count();
    let explains = |letters: &str| accented().all(|each| letters.contains(each));
    accented().count() < plain && languages.into_iter().any(explains)
}

/// A list may hold a few control codes by accident, but not one in every twenty characters.
fn is_binary(text: &str) -> bool {
    let start = || text.chars().take(4096);
    let is_code = |each: &char| each.is_control() && !each.is_whitespace() && *each != '\x1B';
    start().filter(is_code).count() > 8 + start().count() / 20
}
