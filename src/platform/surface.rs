//! The canvas as a texture, scaled with no smoothing.

use crate::gfx::Canvas;
use macroquad::prelude::*;

#[derive(Default)]
pub struct Surface(Option<Texture2D>);

impl Surface {
    pub fn upload(&mut self, canvas: &Canvas) {
        let width = canvas.bounds().w as u16;
        let height = canvas.bounds().h as u16;
        match &self.0 {
            Some(texture) if texture.size() == vec2(width.into(), height.into()) => {
                texture.update_from_bytes(width.into(), height.into(), canvas.rgba())
            }
            _ => self
                .0
                .insert(Texture2D::from_rgba8(width, height, canvas.rgba()))
                .set_filter(FilterMode::Nearest),
        }
    }

    pub fn show(&self, scale: f32) {
        if let Some(texture) = &self.0 {
            let dest_size = Some(texture.size() * scale / screen_dpi_scale());
            draw_texture_ex(
                texture,
                0.0,
                0.0,
                WHITE,
                DrawTextureParams {
                    dest_size,
                    ..Default::default()
                },
            );
        }
    }
}
