//! A register that has a column of first names and one of surnames.

use crate::language::without_accents;
use crate::rules::text::{clean, identity};

/// Headings, without accents, spaces or signs.
const FIRST_NAMES: &str =
    "forename firstname givenname christianname first legalforename vorname rufname prenom nombre";
const SURNAMES: &str = "surname lastname familyname last legalsurname nachname familienname name nom nomdefamille apellido";

/// First names, with as much of the surname as tells two apart. `None` if no row heads such columns.
pub fn names_in(rows: &[Vec<String>]) -> Option<Vec<String>> {
    let (header, first, last) = rows.iter().enumerate().find_map(|(place, row)| {
        Some((
            place,
            column_of(row, FIRST_NAMES)?,
            column_of(row, SURNAMES)?,
        ))
    })?;
    let cell = |row: &Vec<String>, column: usize| clean(row.get(column).map_or("", String::as_str));
    let below = rows[header + 1..]
        .iter()
        .filter(|row| **row != rows[header]);
    let mut pupils: Vec<[String; 2]> = below
        .map(|row| [cell(row, first), cell(row, last)])
        .collect();
    pupils.retain(|[first, _]| !first.is_empty());
    Some(
        pupils
            .iter()
            .map(|pupil| short_name(pupil, &pupils))
            .collect(),
    )
}

fn column_of(row: &[String], headings: &str) -> Option<usize> {
    row.iter().position(|cell| {
        let heading = without_accents(cell)
            .to_lowercase()
            .replace(|each: char| !each.is_alphabetic(), "");
        headings
            .split(' ')
            .any(|each| each == heading || Some(each) == heading.strip_suffix('s'))
    })
}

fn short_name([first, last]: &[String; 2], pupils: &[[String; 2]]) -> String {
    let namesakes = pupils
        .iter()
        .filter(|[other, _]| identity(other) == identity(first));
    let surnames: Vec<String> = namesakes.map(|[_, surname]| identity(surname)).collect();
    let mut start = String::new();
    for letter in last.chars() {
        if surnames
            .iter()
            .filter(|surname| surname.starts_with(&identity(&start)))
            .count()
            < 2
        {
            break;
        }
        start.push(letter);
    }
    format!("{first} {start}").trim_end().into()
}
