//! Making something from a list of words: the wait, and then the question if some are left out.

use super::{Cx, chrome};
use crate::{
    gfx::{Font, GOLD},
    say::{Joint, Msg, msg},
    search::Job,
    session::SLICE,
    ui::{Button, Pager, Ui},
};

/// What has been made, and what it lacks.
pub type Made<T> = Result<(T, Vec<Msg>), Msg>;

/// It covers its screen while it is busy or asking.
#[derive(Default)]
pub enum Making<T> {
    #[default]
    Idle,
    Working(Job<Made<T>>),
    Asking {
        made: T,
        remarks: Msg,
        pager: Pager,
    },
    Ready(T),
}

impl<T> Making<T> {
    pub fn start(job: Job<Made<T>>, cx: &mut Cx) -> Self {
        let mut making = Self::Working(job);
        making.update(cx);
        making
    }

    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Working(_))
    }

    pub fn update(&mut self, cx: &mut Cx) {
        let Self::Working(job) = self else { return };
        *self = match job.run(SLICE) {
            None => return,
            Some(Ok((made, remarks))) if remarks.is_empty() => Self::Ready(made),
            Some(Ok((made, remarks))) => Self::Asking {
                made,
                remarks: Msg::joined(Joint::Line, remarks),
                pager: Pager::default(),
            },
            Some(Err(problem)) => {
                cx.tell(problem);
                Self::Idle
            }
        };
    }

    /// Returns whether it has taken the screen's place in this pass.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        match std::mem::take(self) {
            Self::Working(job) if chrome::waiting(ui, cx) => *self = Self::Working(job),
            Self::Working(_) => ui.begin_anew(),
            Self::Asking {
                made,
                remarks,
                mut pager,
            } => {
                let Some(page) = chrome::page(ui, cx, msg!("words-left-out-title"), GOLD, 0) else {
                    ui.begin_anew();
                    return true;
                };
                pager.text(ui, page.body, &remarks, Font::Body);
                if ui.button(
                    page.footer_button(200),
                    Button::new(msg!("go-on-without-them")).accent(GOLD),
                ) {
                    ui.begin_anew();
                    *self = Self::Ready(made);
                } else {
                    *self = Self::Asking { made, remarks, pager };
                }
            }
            other => {
                *self = other;
                return false;
            }
        }
        true
    }

    /// What was made, once nothing is left to ask.
    pub fn take(&mut self) -> Option<T> {
        match std::mem::take(self) {
            Self::Ready(made) => Some(made),
            other => {
                *self = other;
                None
            }
        }
    }

    pub fn status(&self) -> Option<Msg> {
        match self {
            Self::Working(_) => Some(chrome::waiting_status()),
            Self::Asking { remarks, .. } => Some(remarks.clone()),
            Self::Idle | Self::Ready(_) => None,
        }
    }
}
