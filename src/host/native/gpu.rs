//! Uploads the frame through `pixels`, and scales it with a shader of our own.
//!
//! The renderer in `pixels` loses a column at odd window sizes, crops in a small
//! window, and has no non-square pixels.

use core::fmt::Display;
use std::sync::{Arc, Mutex};
use std::{format, fs, path::Path, string::String, string::ToString};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use crate::host::presenter::Layout;
use crate::{Canvas, Error, Format, Rgba8, Surface};

/// A resize or a change of screen can fail a few frames. This many in a row is a fault.
const MOST_FAILURES: u32 = 60;

pub(crate) struct Gpu {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    pipeline: wgpu::RenderPipeline,
    uniform: wgpu::Buffer,
    /// For the current texture, which has the frame's size.
    bindings: Option<wgpu::BindGroup>,
    window_size: (u32, u32),
    /// What wgpu would otherwise panic with.
    fault: Arc<Mutex<Option<String>>>,
    failures: u32,
}

/// Asking first saves building a device on a software adapter only to drop it.
pub(super) fn has_hardware() -> bool {
    // Even asking loads Mesa's software driver, whose LLVM then stays in memory.
    if cfg!(target_os = "linux") && !has_device_node() {
        return false;
    }
    let backends = wgpu::Backends::from_env().unwrap_or(wgpu::Backends::PRIMARY);
    let instance =
        wgpu::Instance::new(&wgpu::InstanceDescriptor { backends, ..Default::default() });
    instance.enumerate_adapters(backends).iter().any(is_hardware)
}

/// Whether Linux offers what a driver would reach a GPU through: a render node, or
/// the node of NVIDIA's, Arm's or WSL's own driver.
fn has_device_node() -> bool {
    let mut nodes = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    nodes.any(|node| node.file_name().as_encoded_bytes().starts_with(b"renderD"))
        || ["/dev/nvidiactl", "/dev/mali0", "/dev/dxg"].iter().any(|node| Path::new(node).exists())
}

fn is_hardware(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type != wgpu::DeviceType::Cpu
}

impl Gpu {
    pub(super) fn open(window: &Arc<Window>) -> Result<Self, Error> {
        let size = window.inner_size();
        let window_size = (size.width.max(1), size.height.max(1));
        let target = SurfaceTexture::new(window_size.0, window_size.1, window.clone());
        let pixels = PixelsBuilder::new(1, 1, target).build().map_err(failed)?;
        let device = pixels.device();
        let fault = Arc::new(Mutex::new(None));
        let report = fault.clone();
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if let Ok(mut fault) = report.lock() {
                *fault = Some(error.to_string());
            }
        }));
        let module = device.create_shader_module(wgpu::include_wgsl!("scale.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(pixels.surface_texture_format().into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview: None,
            cache: None,
        });
        let uniform = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: 32,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let window = window.clone();
        Ok(Self {
            window,
            pixels,
            pipeline,
            uniform,
            bindings: None,
            window_size,
            fault,
            failures: 0,
        })
    }

    pub(super) fn is_hardware(&self) -> bool {
        is_hardware(self.pixels.adapter())
    }

    pub(super) fn show<F: Format>(
        &mut self,
        frame: &Surface<F>,
        layout: Layout,
    ) -> Result<bool, Error> {
        let (width, height) = (frame.width(), frame.height());
        let texture = self.pixels.context().texture_extent;
        if (texture.width, texture.height) != (width, height) {
            self.pixels.resize_buffer(width, height).map_err(failed)?;
            self.bindings = None;
        }
        if self.window_size != layout.window {
            self.pixels.resize_surface(layout.window.0, layout.window.1).map_err(failed)?;
            self.window_size = layout.window;
        }
        Canvas::<Rgba8>::new(self.pixels.frame_mut(), width, height)?.blit(frame, (0, 0));
        let rendered = self.render(layout);
        let cause = match (rendered, self.fault.lock().ok().and_then(|mut fault| fault.take())) {
            (Ok(()), None) => {
                self.failures = 0;
                return Ok(true);
            }
            // A hidden window may time out for as long as it is hidden.
            (Err(pixels::Error::Surface(wgpu::SurfaceError::Timeout)), _) => return Ok(false),
            (Ok(()), Some(cause)) => cause,
            (Err(cause), _) => cause.to_string(),
        };
        self.failures += 1;
        if self.failures < MOST_FAILURES { Ok(false) } else { Err(failed(cause)) }
    }

    fn render(&mut self, Layout { picture, border, .. }: Layout) -> Result<(), pixels::Error> {
        let Self { pixels, pipeline, uniform, bindings, window, .. } = self;
        let border = border.to_bytes().map(|channel| to_linear(channel).to_bits());
        let picture = [picture.x, picture.y, picture.w, picture.h].map(i32::cast_unsigned);
        pixels.queue().write_buffer(uniform, 0, bytemuck::bytes_of(&[picture, border]));
        let bindings = &*bindings.get_or_insert_with(|| {
            let view = pixels.texture().create_view(&Default::default());
            pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &pipeline.get_bind_group_layout(0),
                entries: &[
                    wgpu::BindGroupEntry {
                        binding: 0,
                        resource: wgpu::BindingResource::TextureView(&view),
                    },
                    wgpu::BindGroupEntry { binding: 1, resource: uniform.as_entire_binding() },
                ],
            })
        });
        pixels.render_with(|encoder, view, _| {
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops: Default::default(),
                })],
                ..Default::default()
            });
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            pass.draw(0..3, 0..1);
            window.pre_present_notify();
            Ok(())
        })
    }
}

/// The surface is sRGB, and encodes what the shader writes.
fn to_linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}

fn failed(cause: impl Display) -> Error {
    Error::System(format!("the gpu presenter failed: {cause}"))
}
