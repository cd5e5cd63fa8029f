//! Excel's workbooks, through calamine.

use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};

use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetVisible, Xls, Xlsx, XlsxError};

use super::hidden_rows::HiddenRows;
use super::{Content, damaged, xls};
use crate::import::Problem;
use crate::import::limits::Budget;
use crate::import::sheet::Sheet;
use crate::language::tr;

/// calamine panics on some damaged files. That is caught, and the report of it is held back.
pub fn read(bytes: &[u8], hidden: HiddenRows) -> Result<Content, Problem> {
    // All threads share one hook, so in a test this would silence the tests that run beside it.
    let usual_hook = (!cfg!(test)).then(panic::take_hook);
    if usual_hook.is_some() {
        panic::set_hook(Box::new(|_| {}));
    }
    let content = panic::catch_unwind(AssertUnwindSafe(|| match bytes {
        [b'P', b'K', ..] => read_xlsx(bytes, hidden),
        _ => read_xls(bytes),
    }));
    if let Some(hook) = usual_hook {
        panic::set_hook(hook);
    }
    content.unwrap_or_else(|_| Err(damaged()))
}

/// Each with its place among them all.
fn visible(sheets: &[calamine::Sheet]) -> Vec<(usize, String)> {
    let shown = sheets
        .iter()
        .enumerate()
        .filter(|(_, sheet)| sheet.visible == SheetVisible::Visible);
    shown
        .map(|(place, sheet)| (place, sheet.name.clone()))
        .collect()
}

/// Cell by cell, so that the empty ones cost nothing.
fn read_xlsx(bytes: &[u8], hidden: HiddenRows) -> Result<Content, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut book = Book {
        hidden,
        ..Book::default()
    };
    for (sheet, name) in visible(workbook.sheets_metadata()) {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(|_| damaged())?,
        };
        book.content.tables.push(Sheet::new(&name, None));
        while let Some(cell) = cells
            .next_cell_with_formula_metadata()
            .map_err(|_| damaged())?
        {
            let is_empty = cell.value == DataRef::Empty;
            book.content.has_empty_formula |= is_empty && cell.formula.is_some();
            let (row, column) = cell.pos;
            book.put(sheet, row as usize, column as usize, &cell.value.into())?;
        }
        book.end_row()?;
    }
    Ok(book.content)
}

fn read_xls(bytes: &[u8]) -> Result<Content, Problem> {
    let hidden = xls::check_size(bytes)?;
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    let mut book = Book {
        hidden,
        ..Book::default()
    };
    for (sheet, name) in visible(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).unwrap_or_default();
        let (top, left) = range.start().unwrap_or_default();
        book.content.tables.push(Sheet::new(&name, None));
        for (row, column, value) in range.used_cells() {
            book.put(sheet, top as usize + row, left as usize + column, value)?;
        }
        book.end_row()?;
    }
    Ok(book.content)
}

/// Cells come row by row.
#[derive(Default)]
struct Book {
    content: Content,
    budget: Budget,
    hidden: HiddenRows,
    row: usize,
    cells: Vec<String>,
}

impl Book {
    fn put(
        &mut self,
        sheet: usize,
        row: usize,
        column: usize,
        value: &Data,
    ) -> Result<(), Problem> {
        let text = match value {
            Data::DateTime(moment) => as_shown(moment),
            Data::Error(_) => String::new(),
            // A spreadsheet turns these words into values, and does not say in which language.
            Data::Bool(true) => tr!("a spreadsheet's cell" => "true"),
            Data::Bool(false) => tr!("a spreadsheet's cell" => "false"),
            _ => value.to_string(),
        };
        // Blanks count too: one long string of them can be shared by any number of cells.
        self.budget.spend(0, 0, text.len())?;
        if text.trim().is_empty() {
            return Ok(());
        }
        if self.hidden.contains(&(sheet, row)) {
            self.content.has_hidden_rows = true;
            return Ok(());
        }
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        self.budget
            .spend(0, (column + 1).saturating_sub(self.cells.len()), 0)?;
        self.cells
            .resize(self.cells.len().max(column + 1), String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Problem> {
        if let Some(sheet) = self.content.tables.last_mut() {
            sheet.push(self.row + 1, std::mem::take(&mut self.cells));
        }
        self.budget.spend(1, 0, 0)
    }
}

/// Excel stores a date as a count of days, and a time as a part of one.
fn as_shown(moment: &ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let minutes = (days * 24.0 * 60.0).round() as u64;
        return format!("{}:{:02}", minutes / 60, minutes % 60);
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => {
            format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
        }
    }
}
