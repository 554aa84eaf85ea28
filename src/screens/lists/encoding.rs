//! The preview's control for a list that is not Unicode, whose encoding can only be guessed.

use crate::{
    gfx::{Font, GOLD, Rect},
    read::word_list::ListText,
    say::{Msg, msg},
    ui::Ui,
};
use encoding_rs::Encoding;

/// The commonest first.
const LABELS: &str = "windows-1252 windows-1250 windows-1254 windows-1253 windows-1251 windows-1257 gbk big5 \
    shift_jis euc-kr windows-1255 windows-1256 windows-1258 windows-874 iso-8859-2 iso-8859-7 iso-8859-15 koi8-u \
    ibm866 euc-jp macintosh utf-8";

pub struct EncodingChoice {
    bytes: Vec<u8>,
    /// The guess, and then the others.
    offered: Vec<&'static Encoding>,
    chosen: usize,
    list: ListText,
}

impl EncodingChoice {
    pub fn new(bytes: &[u8], list: ListText) -> Self {
        let known = LABELS
            .split(' ')
            .filter_map(|label| Encoding::for_label(label.as_bytes()));
        let mut offered = vec![list.encoding];
        offered.extend(known.filter(|&encoding| encoding != list.encoding));
        Self {
            bytes: bytes.to_owned(),
            offered,
            chosen: 0,
            list,
        }
    }

    pub fn text(&self) -> &str {
        &self.list.text
    }

    pub fn notice(&self) -> Msg {
        let name = self.list.encoding.name();
        let words = self.list.doubtful_words();
        msg!("list-encoding-notice", name, words)
    }

    /// Takes its room from the top of `area`. Returns whether the text was read afresh.
    pub fn show(&mut self, ui: &mut Ui, area: &mut Rect) -> bool {
        let row = area.cut_top(ui.unit, 3);
        let picked = ui.stepper(
            row,
            &msg!("list-encoding"),
            self.list.encoding.name(),
            self.chosen,
            self.offered.len(),
        );
        ui.canvas
            .flow(area, self.notice(), Font::Small.left(ui.theme.ink(GOLD)), 3);
        let Some(picked) = picked else { return false };
        // An encoding that makes no text of the file is stepped over.
        let onward: Vec<usize> = if picked > self.chosen {
            (picked..self.offered.len()).collect()
        } else {
            (0..=picked).rev().collect()
        };
        for index in onward {
            if let Ok(list) = ListText::read(&self.bytes, Some(self.offered[index])) {
                self.chosen = index;
                self.list = list;
                return true;
            }
        }
        false
    }
}
