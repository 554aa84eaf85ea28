//! Names a file that is not text.

use crate::say::{Msg, msg};

pub fn foreign_kind(bytes: &[u8]) -> Option<Msg> {
    let extension = infer::get(bytes)?.extension();
    // A list may begin with GIFT, or with <b>.
    let is_typed = |byte: &u8| byte.is_ascii_whitespace() || !byte.is_ascii_control();
    if bytes.iter().take(16).all(is_typed) && bytes.starts_with(b"GIF") || extension == "html" && !is_whole_page(bytes)
    {
        return None;
    }
    Some(match extension {
        "pdf" => msg!("file-pdf"),
        "png" => msg!("file-png"),
        "jpg" => msg!("file-jpeg"),
        "gif" => msg!("file-gif"),
        "zip" | "docx" | "xlsx" | "pptx" | "odt" | "ods" | "odp" | "epub" => {
            msg!("file-zip")
        }
        "doc" | "xls" | "ppt" | "msi" => msg!("file-old-office"),
        "rtf" => msg!("file-rtf"),
        "gz" | "xz" | "7z" | "rar" => msg!("file-archive"),
        "elf" | "mach" => msg!("file-program"),
        "class" => msg!("file-class"),
        "html" => msg!("file-web-page"),
        "sqlite" => msg!("file-database"),
        "webp" | "heif" | "avif" | "mp4" | "mov" => msg!("file-media"),
        _ => return None,
    })
}

fn is_whole_page(bytes: &[u8]) -> bool {
    bytes
        .get(..9)
        .is_some_and(|start| start.eq_ignore_ascii_case(b"<!doctype"))
}
