//! Excel's workbooks, through calamine.

use std::fmt::Display;
use std::io::{Cursor, Read};
use std::panic;

use calamine::{Data, Reader, Xls, Xlsx, XlsxError};

use crate::lists::error::{Kind, ListError};
use crate::lists::limits::Budget;
use crate::lists::sheet::{Sheet, Top};

/// The most cells, filled or not, that the sheets of an .xls may span.
const MOST_SPANNED: usize = 1 << 20;

fn damaged(why: impl Display) -> ListError {
    ListError::DamagedExcel(why.to_string())
}

/// calamine panics on some damaged files. That is caught, and the report of it is held back.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let sheets = panic::catch_unwind(|| match bytes {
        [b'P', b'K', ..] => read_xlsx(bytes),
        _ => read_xls(bytes),
    });
    panic::set_hook(report);
    sheets.unwrap_or(Err(ListError::DamagedZip))
}

/// Cell by cell, so that the empty ones cost nothing.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(damaged)?,
        };
        let mut sheet = Sheet::new(&name, Top::Unknown);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let (place, value) = ((row as usize, column as usize), cell.get_value().clone());
            put(&mut sheet, place, &value.into(), &mut budget)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

fn read_xls(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    check_span(bytes)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).unwrap_or_default();
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Sheet::new(&name, Top::Unknown);
        for (row, column, value) in range.used_cells() {
            let place = (top as usize + row, left as usize + column);
            put(&mut sheet, place, value, &mut budget)?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Cells come row by row.
fn put(
    sheet: &mut Sheet,
    (row, column): (usize, usize),
    value: &Data,
    budget: &mut Budget,
) -> Result<(), ListError> {
    let text = value.to_string();
    if text.trim().is_empty() || matches!(value, Data::Error(_)) {
        return Ok(());
    }
    let last = sheet.rows.pop_if(|last| last.number == row + 1);
    let mut cells = last.map(|last| last.cells).unwrap_or_default();
    let new_cells = (column + 1).saturating_sub(cells.len());
    budget.spend(cells.is_empty().into(), new_cells, text.len())?;
    cells.resize(cells.len().max(column + 1), String::new());
    cells[column] = text;
    sheet.push(row + 1, cells);
    Ok(())
}

/// calamine fills in every cell of an .xls up to the farthest, so that is looked for first.
fn check_span(bytes: &[u8]) -> Result<(), ListError> {
    const END_OF_SHEET: usize = 0x0A;
    // Formulas, numbers and texts. Each such record starts with its row and column.
    const CELLS: [usize; 8] = [0x06, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];
    let records = workbook_stream(bytes)?;
    let number = |at: usize| Some(u16::from_le_bytes(*records.get(at..)?.first_chunk()?) as usize);
    let (mut at, mut rows, mut columns, mut spanned) = (0, 0, 0, 0);
    while let (Some(kind), Some(length)) = (number(at), number(at + 2)) {
        let place = number(at + 4).zip(number(at + 6));
        if let Some((row, column)) = place.filter(|_| CELLS.contains(&kind)) {
            (rows, columns) = (rows.max(row + 1), columns.max(column + 1));
        } else if kind == END_OF_SHEET {
            (spanned, rows, columns) = (spanned + rows * columns, 0, 0);
        }
        if spanned + rows * columns > MOST_SPANNED {
            return Err(ListError::FarCell {
                row: rows,
                column: columns,
            });
        }
        at += 4 + length;
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, ListError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let mut names = ["Workbook", "Book"].into_iter();
    let stream = names.find_map(|name| file.open_stream(name).ok());
    let other = ListError::NotAList(Kind::OldWord);
    let (mut stream, mut records) = (stream.ok_or(other)?.take(bytes.len() as u64), Vec::new());
    stream.read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}
