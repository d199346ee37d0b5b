title: Omaha, card by card
author: the authors of omaha-book
copyright: "2027"
only_build_toc_files: true
exclude_patterns: [".*", node_modules, _build]

execute:
  execute_notebooks: "off" # nbval proves that the stored outputs are current

html:
  home_page_in_navbar: false
  favicon: book/_static/favicon.svg

sphinx:
  recursive_update: true
  local_extensions:
    live_site: book/_ext
    look: book/_ext
    joining: book/_ext
  config:
    html_static_path: [book/_static]
    templates_path: [book/_templates]
    html_context: { default_mode: auto }
    html_theme_options:
      logo: { text: "Omaha, card\_by\_card" } # so that it breaks only at the comma
      navbar_persistent: []
      article_header_start: [toggle-primary-sidebar.html, book-name.html]
      footer_content_items: [colophon.html]
      back_to_top_button: false # it floats over the page, so the footer has a link
      toc_title: On this page
      use_fullscreen_button: false
      use_download_button: false # it needs Bootstrap's script, so the footer has a link
      navigation_with_keys: false
      pygments_light_style: a11y-high-contrast-light
      pygments_dark_style: a11y-high-contrast-dark
    myst_enable_extensions: [] # so that $1/$2 is money, and no page needs MathJax
    myst_heading_anchors: 3
    nb_ipywidgets_js: {}
    nb_code_prompt_show: Show the code
    nb_code_prompt_hide: Hide the code
