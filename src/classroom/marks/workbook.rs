//! Tables as an .xlsx file that prints: marks as numbers, and everything else as text.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Workbook, Worksheet, XlsxError};

use crate::ui::{Table, width_of};

/// Widths are in characters. A longer heading or cell is wrapped.
const NARROWEST: usize = 12;
const WIDEST: usize = 60;
/// Excel takes no more.
const MOST_PAGE_BREAKS: usize = 1023;

pub struct Sheet {
    pub tab: String,
    pub table: Table,
    /// The rows of the table, counted from 0, that each start a new page.
    pub new_pages: Vec<usize>,
}

impl Sheet {
    pub fn new(tab: String, table: Table) -> Self {
        Self {
            tab,
            table,
            new_pages: Vec::new(),
        }
    }
}

pub fn bytes_of(sheets: &[Sheet]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        let worksheet = workbook.add_worksheet().set_name(&sheet.tab)?;
        write_cells(&sheet.table, worksheet)?;
        lay_out(sheet, worksheet)?;
    }
    workbook.save_to_buffer()
}

fn write_cells(table: &Table, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
    let plain = Format::new()
        .set_text_wrap()
        .set_align(FormatAlign::Top)
        .set_align(FormatAlign::Left)
        .set_border(FormatBorder::Hair);
    let percent = plain.clone().set_num_format("0%");
    worksheet.write_row_with_format(0, 0, &table.names, &plain.clone().set_bold())?;
    for (row, cells) in (1..).zip(&table.rows) {
        for (column, cell) in (0..=u16::MAX).zip(cells) {
            match cell.number {
                Some(share) if cell.written.ends_with('%') => {
                    worksheet.write_with_format(row, column, share, &percent)
                }
                Some(number) => worksheet.write_with_format(row, column, number, &plain),
                None => worksheet.write_with_format(row, column, &cell.written, &plain),
            }?;
        }
    }
    Ok(())
}

/// One landscape page wide, with the names and the headings on every page.
fn lay_out(sheet: &Sheet, worksheet: &mut Worksheet) -> Result<(), XlsxError> {
    for (column, place) in (0..=u16::MAX).zip(0..sheet.table.names.len()) {
        let widths = sheet
            .table
            .rows
            .iter()
            .map(|row| width_of(&row[place].written) + 2);
        worksheet.set_column_width(
            column,
            widths.fold(NARROWEST, usize::max).min(WIDEST) as f64,
        )?;
    }
    let breaks = sheet
        .new_pages
        .iter()
        .take(MOST_PAGE_BREAKS)
        .map(|&row| row as u32 + 1);
    worksheet
        .set_landscape()
        .set_print_fit_to_pages(1, 0)
        .set_header("&L&A&R&P / &N")
        .set_page_breaks(&Vec::from_iter(breaks))?
        .set_repeat_rows(0, 0)?
        .set_repeat_columns(0, 0)?
        .set_freeze_panes(1, 1)?;
    Ok(())
}
