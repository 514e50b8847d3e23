site_name: SITE_NAME

# Once the site is online, remove the # below and give its address. Copied links then work for everyone.
#site_url: https://your-name.github.io/your-repository/

docs_dir: content
theme: material
plugins: [rollbook]
