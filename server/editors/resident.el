;;; resident.el --- Resident for Eglot  -*- lexical-binding: t -*-
(let ((modes '(c-mode c-ts-mode c++-mode c++-ts-mode objc-mode java-mode java-ts-mode
               python-mode python-ts-mode csharp-mode csharp-ts-mode php-mode php-ts-mode)))
  (with-eval-after-load 'eglot
    (add-to-list 'eglot-server-programs (list modes "resident")))
  (dolist (mode modes)
    (add-hook (intern (format "%s-hook" mode)) #'eglot-ensure)))
