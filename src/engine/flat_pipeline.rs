//! The 2D half of Bevy's `CorePipelinePlugin`. The rest would only add to the download and to the start.

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};
use std::path::Path;

/// Where `FullscreenShader` looks for its source, which only the whole plugin would put there.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader.wesl";

pub(super) fn plugin(app: &mut App) {
    let (path, source) = (Path::new(SHADER_PATH), include_str!("whole_window.wesl"));
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(path.into(), path, source.as_bytes());
    app.add_plugins((Core2dPlugin, BlitPlugin, UpscalingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let frame = (camera_driver.in_set(RenderGraphSystems::Render), send_to_gpu.in_set(RenderGraphSystems::Submit));
        renderer.init_resource::<FullscreenShader>().add_systems(RenderGraph, frame);
    }
}

fn send_to_gpu(mut commands: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(commands.finish());
}
