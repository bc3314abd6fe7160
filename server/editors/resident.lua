-- Resident for Neovim 0.11 or later. Copy this file into ~/.config/nvim/plugin/.
vim.lsp.config('resident', {
  cmd = { 'resident' },
  filetypes = { 'c', 'cpp', 'java', 'python', 'cs', 'php', 'objc', 'objcpp' },
  root_markers = { '.git', '.resident.json' },
})
vim.lsp.enable('resident')
